expected:
  kind: select
  text: Region
  options: [us  Virginia, eu  Ireland, ap  Mumbai]
  checked: [eu  Ireland]
  focus: eu  Ireland
  buttons: [Ok, Abbrechen]
command: whiptail --radiolist Region 14 50 4 us Virginia off eu Ireland on ap Mumbai off
language: de
rows: 24
cols: 80
turns:
  - output:
      - [32,"\u001b[?1049h\u001b[22;0;0t\u001b[1;24r\u001b[4l\u001b[?25l\u001b(B\u001b[m\u001b[37m\u001b[40m\u001b[1;24r\u001b[H\u001b[2J\u001b[1;1H\u001b[97m\u001b[44m\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\u001b[1;1H"]
      - [8,"\u001b[6;16H\u001b[30m\u001b[47m┌────────────────────────────────────────────────┐\u001b[7;16H│ Region                                         │\u001b[97m\u001b[40m \u001b[8;16H\u001b[30m\u001b[47m│                                                │\u001b[97m\u001b[40m \u001b[9;16H\u001b[30m\u001b[47m│  \u001b[37m\u001b[44m(\u001b[41m \u001b[44m) us  Virginia\u001b[30m\u001b[47m                              │\u001b[97m\u001b[40m \u001b[10;16H\u001b[30m\u001b[47m│  \u001b[37m\u001b[44m(*) eu  Ireland \u001b[30m\u001b[47m                              │\u001b[97m\u001b[40m \u001b[11;16H\u001b[30m\u001b[47m│  \u001b[37m\u001b[44m( ) ap  Mumbai  \u001b[30m\u001b[47m                              │\u001b[97m\u001b[40m \u001b[12;16H\u001b[30m\u001b[47m│  \u001b[37m\u001b[44m                \u001b[30m\u001b[47m                              │\u001b[97m\u001b[40m \u001b[13;16H\u001b[30m\u001b[47m│                                                │\u001b[97m\u001b[40m \u001b[14;16H\u001b[30m\u001b[47m│                                                │\u001b[97m\u001b[40m \u001b[15;16H\u001b[30m\u001b[47m│                                                │\u001b[97m\u001b[40m \u001b[16;16H\u001b[30m\u001b[47m│                                                │\u001b[97m\u001b[40m \u001b[17;16H\u001b[30m\u001b[47m│           <Ok>               <Abbrechen>       │\u001b[97m\u001b[40m \u001b[18;16H\u001b[30m\u001b[47m│                                                │\u001b[97m\u001b[40m \u001b[19;16H\u001b[30m\u001b[47m└────────────────────────────────────────────────┘\u001b[97m\u001b[40m \u001b[20;17H                                                  \u001b[9;23H"]
    state: {"lineMode":false,"echo":false,"wait":"strong"}

expected:
  kind: text
  text: Project name
  default: my-app
  buttons: [Ok, Cancel]
command: whiptail --inputbox 'Project name' 9 50 my-app
language: en
rows: 24
cols: 80
turns:
  - output:
      - [26,"\u001b[?1049h\u001b[22;0;0t\u001b[1;24r\u001b[4l\u001b[?25l\u001b(B\u001b[m\u001b[37m\u001b[40m\u001b[1;24r\u001b[H\u001b[2J\u001b[1;1H\u001b[97m\u001b[44m\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\u001b[1;1H\u001b[?25l\u001b[?12l\u001b[?25h\u001b[8;16H\u001b[30m\u001b[47m┌────────────────────────────────────────────────┐\u001b[9;16H│ Project name                                   │\u001b[97m\u001b[40m \u001b[10;16H\u001b[30m\u001b[47m│                                                │\u001b[97m\u001b[40m \u001b[11;16H\u001b[30m\u001b[47m│ \u001b[37m\u001b[44mmy-app________________________________________\u001b[30m\u001b[47m │\u001b[97m\u001b[40m \u001b[12;16H\u001b[30m\u001b[47m│                                                │\u001b[97m\u001b[40m \u001b[13;16H\u001b[30m\u001b[47m│                                                │\u001b[97m\u001b[40m \u001b[14;16H\u001b[30m\u001b[47m│           <Ok>               <Cancel>          │\u001b[97m\u001b[40m \u001b[15;16H\u001b[30m\u001b[47m│                                                │\u001b[97m\u001b[40m \u001b[16;16H\u001b[30m\u001b[47m└────────────────────────────────────────────────┘\u001b[97m\u001b[40m \u001b[17;17H                                                  \u001b[11;24H"]
    state: {"lineMode":false,"echo":false,"wait":"strong"}

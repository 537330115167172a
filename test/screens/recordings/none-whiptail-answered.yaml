expected: none
command: whiptail --yesno 'Go on?' 8 40; sleep 99
language: en
rows: 24
cols: 80
turns:
  - output:
      - [55,"\u001b[?1049h\u001b[22;0;0t\u001b[1;24r\u001b[4l\u001b[?25l\u001b(B\u001b[m\u001b[37m\u001b[40m\u001b[1;24r\u001b[H\u001b[2J\u001b[1;1H\u001b[97m\u001b[44m\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\u001b[1;1H\u001b[9;21H\u001b[30m\u001b[47m┌──────────────────────────────────────┐\u001b[10;21H│                                      │\u001b[97m\u001b[40m \u001b[11;21H\u001b[30m\u001b[47m│ Go on?                               │\u001b[97m\u001b[40m \u001b[12;21H\u001b[30m\u001b[47m│                                      │\u001b[97m\u001b[40m \u001b[13;21H\u001b[30m\u001b[47m│                                      │\u001b[97m\u001b[40m \u001b[14;21H\u001b[30m\u001b[47m│        \u001b[37m\u001b[41m<Yes>\u001b[30m\u001b[47m           <No>          │\u001b[97m\u001b[40m \u001b[15;21H\u001b[30m\u001b[47m│                                      │\u001b[97m\u001b[40m \u001b[16;21H\u001b[30m\u001b[47m└──────────────────────────────────────┘\u001b[97m\u001b[40m \u001b[17;22H                                        \u001b[14;31H"]
    state: {"lineMode":false,"echo":false,"wait":"strong"}
    input: "\r"
  - output:
      - [0,"\u001b[?12l\u001b[?25h\u001b[24;1H\u001b[37m\u001b(B\u001b[m\u001b[39;49m\r\u001b[K\r\u001b[?1049l\u001b[23;0;0t"]
    state: {"lineMode":true,"echo":true,"wait":"busy"}

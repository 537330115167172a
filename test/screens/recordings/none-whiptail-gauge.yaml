expected: none
command: whiptail --gauge 'Installing packages' 7 50 65 < <(sleep 99)
language: en
rows: 24
cols: 80
turns:
  - output:
      - [85,"\u001b[?1049h\u001b[22;0;0t\u001b[1;24r\u001b[4l\u001b[?25l\u001b(B\u001b[m\u001b[37m\u001b[40m\u001b[1;24r\u001b[H\u001b[2J\u001b[1;1H\u001b[97m\u001b[44m\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\u001b[1;1H\u001b[9;16H\u001b[30m\u001b[47m┌────────────────────────────────────────────────┐\u001b[10;16H│ Installing packages                            │\u001b[97m\u001b[40m \u001b[11;16H\u001b[30m\u001b[47m│                                                │\u001b[97m\u001b[40m \u001b[12;16H\u001b[30m\u001b[47m│                                                │\u001b[97m\u001b[40m \u001b[13;16H\u001b[30m\u001b[47m│  \u001b[97m\u001b[41m                     65%    \u001b[16C\u001b[30m\u001b[47m  │\u001b[97m\u001b[40m \u001b[14;16H\u001b[30m\u001b[47m│                                                │\u001b[97m\u001b[40m \u001b[15;16H\u001b[30m\u001b[47m└────────────────────────────────────────────────┘\u001b[97m\u001b[40m \u001b[16;17H                                                  \u001b[13;39H"]
    state: {"lineMode":false,"echo":false,"wait":"busy"}

expected:
  kind: confirm
  text: 是否删除旧的数据库？
  buttons: [是, 否]
  focus: 否
command: whiptail --defaultno --yesno '是否删除旧的数据库？' 8 36
language: zh
rows: 24
cols: 40
turns:
  - output:
      - [36,"\u001b[?1049h\u001b[22;0;0t\u001b[1;24r\u001b[4l\u001b[?25l\u001b(B\u001b[m\u001b[37m\u001b[40m\u001b[1;24r\u001b[H\u001b[2J\u001b[1;1H\u001b[97m\u001b[44m\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\u001b[1;1H"]
      - [8,"\u001b[9;3H\u001b[30m\u001b[47m┌──────────────────────────────────┐\u001b[10;3H│                                  │\u001b[97m\u001b[40m \u001b[11;3H\u001b[30m\u001b[47m│ 是否删除旧的数据库？             │\u001b[97m\u001b[40m \u001b[12;3H\u001b[30m\u001b[47m│                                  │\u001b[97m\u001b[40m \u001b[13;3H\u001b[30m\u001b[47m│                                  │\u001b[97m\u001b[40m \u001b[14;3H\u001b[30m\u001b[47m│       <是>           \u001b[37m\u001b[41m<否>\u001b[30m\u001b[47m        │\u001b[97m\u001b[40m \u001b[15;3H\u001b[30m\u001b[47m│                                  │\u001b[97m\u001b[40m \u001b[16;3H\u001b[30m\u001b[47m└──────────────────────────────────┘\u001b[97m\u001b[40m \u001b[17;4H                                    \u001b[14;27H"]
    state: {"lineMode":false,"echo":false,"wait":"strong"}

expected:
  kind: password
  text: Senha do administrador
  buttons: [Ok, Cancelar]
command: whiptail --passwordbox 'Senha do administrador' 9 50
language: pt
rows: 24
cols: 80
turns:
  - output:
      - [22,"\u001b[?1049h\u001b[22;0;0t\u001b[1;24r\u001b[4l\u001b[?25l\u001b(B\u001b[m\u001b[37m\u001b[40m\u001b[1;24r\u001b[H\u001b[2J\u001b[1;1H\u001b[97m\u001b[44m\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\u001b[1;1H\u001b[?25l\u001b[?12l\u001b[?25h\u001b[8;16H\u001b[30m\u001b[47m┌────────────────────────────────────────────────┐\u001b[9;16H│ Senha do administrador                         │\u001b[97m\u001b[40m \u001b[10;16H\u001b[30m\u001b[47m│                                                │\u001b[97m\u001b[40m \u001b[11;16H\u001b[30m\u001b[47m│ \u001b[37m\u001b[44m______________________________________________\u001b[30m\u001b[47m │\u001b[97m\u001b[40m \u001b[12;16H\u001b[30m\u001b[47m│                                                │\u001b[97m\u001b[40m \u001b[13;16H\u001b[30m\u001b[47m│                                                │\u001b[97m\u001b[40m \u001b[14;16H\u001b[30m\u001b[47m│           <Ok>               <Cancelar>        │\u001b[97m\u001b[40m \u001b[15;16H\u001b[30m\u001b[47m│                                                │\u001b[97m\u001b[40m \u001b[16;16H\u001b[30m\u001b[47m└────────────────────────────────────────────────┘\u001b[97m\u001b[40m \u001b[17;17H                                                  \u001b[11;18H"]
    state: {"lineMode":false,"echo":false,"wait":"strong"}

expected:
  kind: select
  text: Choose a task
  options: [backup  Save the data, restore  Bring it back, wipe  Delete backup]
  focus: restore  Bring it back
  buttons: [Ok, Cancel]
command: whiptail --default-item restore --menu 'Choose a task' 14 50 4 backup 'Save the data' restore 'Bring it back' wipe 'Delete backup'
language: en
rows: 24
cols: 120
turns:
  - output:
      - [47,"\u001b[?1049h\u001b[22;0;0t\u001b[1;24r\u001b[4l\u001b[?25l\u001b(B\u001b[m\u001b[37m\u001b[40m\u001b[1;24r\u001b[H\u001b[2J\u001b[1;1H\u001b[97m\u001b[44m\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\u001b[1;1H\u001b[6;36H\u001b[30m\u001b[47m┌────────────────────────────────────────────────┐\u001b[7;36H│ Choose a task                                  │\u001b[97m\u001b[40m \u001b[8;36H\u001b[30m\u001b[47m│                                                │\u001b[97m\u001b[40m \u001b[9;36H\u001b[30m\u001b[47m│             backup  Save the data              │\u001b[97m\u001b[40m \u001b[10;36H\u001b[30m\u001b[47m│             \u001b[37m\u001b[41mrestore Bring it back\u001b[30m\u001b[47m              │\u001b[97m\u001b[40m \u001b[11;36H\u001b[30m\u001b[47m│             wipe    Delete backup              │\u001b[97m\u001b[40m \u001b[12;36H\u001b[30m\u001b[47m│                                                │\u001b[97m\u001b[40m \u001b[13;36H\u001b[30m\u001b[47m│                                                │\u001b[97m\u001b[40m \u001b[14;36H\u001b[30m\u001b[47m│                                                │\u001b[97m\u001b[40m \u001b[15;36H\u001b[30m\u001b[47m│                                                │\u001b[97m\u001b[40m \u001b[16;36H\u001b[30m\u001b[47m│                                                │\u001b[97m\u001b[40m \u001b[17;36H\u001b[30m\u001b[47m│           <Ok>               <Cancel>          │\u001b[97m\u001b[40m \u001b[18;36H\u001b[30m\u001b[47m│                                                │\u001b[97m\u001b[40m \u001b[19;36H\u001b[30m\u001b[47m└────────────────────────────────────────────────┘\u001b[97m\u001b[40m \u001b[20;37H                                                  \u001b[10;50H"]
    state: {"lineMode":false,"echo":false,"wait":"strong"}

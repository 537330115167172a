expected:
  kind: check
  text: Features
  options: [auth  Sign-in, logging  Request log, cdn  Edge cache]
  checked: [logging  Request log]
  focus: auth  Sign-in
  buttons: [Ok, Cancel]
command: whiptail --checklist Features 14 50 4 auth 'Sign-in' off logging 'Request log' on cdn 'Edge cache' off
language: en
rows: 24
cols: 80
turns:
  - output:
      - [45,"\u001b[?1049h\u001b[22;0;0t\u001b[1;24r\u001b[4l\u001b[?25l\u001b(B\u001b[m\u001b[37m\u001b[40m\u001b[1;24r\u001b[H\u001b[2J\u001b[1;1H\u001b[97m\u001b[44m\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\u001b[1;1H\u001b[6;16H\u001b[30m\u001b[47m┌────────────────────────────────────────────────┐\u001b[7;16H│ Features                                       │\u001b[97m\u001b[40m \u001b[8;16H\u001b[30m\u001b[47m│                                                │\u001b[97m\u001b[40m \u001b[9;16H\u001b[30m\u001b[47m│  \u001b[37m\u001b[44m[\u001b[41m \u001b[44m] auth     Sign-in    \u001b[30m\u001b[47m                      │\u001b[97m\u001b[40m \u001b[10;16H\u001b[30m\u001b[47m│  \u001b[37m\u001b[44m[*] logging  Request log\u001b[30m\u001b[47m                      │\u001b[97m\u001b[40m \u001b[11;16H\u001b[30m\u001b[47m│  \u001b[37m\u001b[44m[ ] cdn      Edge cache \u001b[30m\u001b[47m                      │\u001b[97m\u001b[40m \u001b[12;16H\u001b[30m\u001b[47m│  \u001b[37m\u001b[44m                        \u001b[30m\u001b[47m                      │\u001b[97m\u001b[40m \u001b[13;16H\u001b[30m\u001b[47m│                                                │\u001b[97m\u001b[40m \u001b[14;16H\u001b[30m\u001b[47m│                                                │\u001b[97m\u001b[40m \u001b[15;16H\u001b[30m\u001b[47m│                                                │\u001b[97m\u001b[40m \u001b[16;16H\u001b[30m\u001b[47m│                                                │\u001b[97m\u001b[40m \u001b[17;16H\u001b[30m\u001b[47m│           <Ok>               <Cancel>          │\u001b[97m\u001b[40m \u001b[18;16H\u001b[30m\u001b[47m│                                                │\u001b[97m\u001b[40m \u001b[19;16H\u001b[30m\u001b[47m└────────────────────────────────────────────────┘\u001b[97m\u001b[40m \u001b[20;17H                                                  \u001b[9;23H"]
    state: {"lineMode":false,"echo":false,"wait":"strong"}

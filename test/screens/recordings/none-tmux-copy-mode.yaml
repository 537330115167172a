expected: none
command: tmux new 'cat menu.txt; sleep 99'
language: en
rows: 24
cols: 80
turns:
  - output:
      - [98,"\u001b[?1049h\u001b[22;0;0t\u001b[?1h\u001b=\u001b[H\u001b[2J\u001b[?12l\u001b[?25h\u001b[?1000l\u001b[?1002l\u001b[?1003l\u001b[?1006l\u001b[?1005l\u001b(B\u001b[m\u001b[?12l\u001b[?25h\u001b[?1006l\u001b[?1000l\u001b[?1002l\u001b[?1003l\u001b[?2004l\u001b[1;1H\u001b[1;24r\u001b[>c\u001b[>q\u001b[1;1H\u001b[?25l\u001b[K\r\n\u001b[K\r\n\u001b[K\r\n\u001b[K\r\n\u001b[K\r\n\u001b[K\r\n\u001b[K\r\n\u001b[K\r\n\u001b[K\r\n\u001b[K\r\n\u001b[K\r\n\u001b[K\r\n\u001b[K\r\n\u001b[K\r\n\u001b[K\r\n\u001b[K\r\n\u001b[K\r\n\u001b[K\r\n\u001b[K\r\n\u001b[K\r\n\u001b[K\r\n\u001b[K\r\n\u001b[K\u001b[30m\u001b[42m\r\n[0] 0:bash*                                               \"demo\" 02:40 01-Jan-27\u001b(B\u001b[m\u001b[?12l\u001b[?25h\u001b[1;1HWhich region?\r\n1) us-east\r\n2) eu-west\r\nChoice: \u001b(B\u001b[m\u001b[?12l\u001b[?25h\u001b[?1006l\u001b[?1000l\u001b[?1002l\u001b[?1003l\u001b[?2004l\u001b[1;1H\u001b[1;24r\u001b[4;9H\u001b[?25l\u001b[HWhich region?\u001b[K\r\n1) us-east\u001b[K\r\n2) eu-west\u001b[K\r\nChoice: \u001b[K\r\n\u001b[K\r\n\u001b[K\r\n\u001b[K\r\n\u001b[K\r\n\u001b[K\r\n\u001b[K\r\n\u001b[K\r\n\u001b[K\r\n\u001b[K\r\n\u001b[K\r\n\u001b[K\r\n\u001b[K\r\n\u001b[K\r\n\u001b[K\r\n\u001b[K\r\n\u001b[K\r\n\u001b[K\r\n\u001b[K\r\n\u001b[K\u001b[30m\u001b[42m\r\n[0] 0:bash*                                               \"demo\" 02:40 01-Jan-27\u001b(B\u001b[m\u001b[?12l\u001b[?25h\u001b[4;9H"]
      - [6,"\u001b[?7727h\u001b[?7727h"]
    state: {"lineMode":false,"echo":false,"wait":"weak"}
    input: "\u0002["
  - output:
      - [2,"\u001b[?25l\u001b[HWhich region?\u001b[7X\u001b[7C                                                       \u001b[30m\u001b[43m[0/0]\u001b[39m\u001b[49m\u001b[2;1H1) us-east\u001b[K\r\n2) eu-west\u001b[K\r\nChoice: \u001b[K\r\n\u001b[K\r\n\u001b[K\r\n\u001b[K\r\n\u001b[K\r\n\u001b[K\r\n\u001b[K\r\n\u001b[K\r\n\u001b[K\r\n\u001b[K\r\n\u001b[K\r\n\u001b[K\r\n\u001b[K\r\n\u001b[K\r\n\u001b[K\r\n\u001b[K\r\n\u001b[K\r\n\u001b[K\r\n\u001b[K\r\n\u001b[K\u001b[30m\u001b[42m\r\n[0] 0:sleep*                                              \"demo\" 02:40 01-Jan-27\u001b(B\u001b[m\u001b[?12l\u001b[?25h\u001b[4;9H"]
    state: {"lineMode":false,"echo":false,"wait":"weak"}

expected: none
command: watch -n 0.3 cat menu.txt
language: en
rows: 24
cols: 80
turns:
  - output:
      - [107,"\u001b[?1049h\u001b[22;0;0t\u001b[1;24r\u001b(B\u001b[m\u001b[4l\u001b[?7h\u001b[H\u001b[2JEvery 0.3s: cat menu.txt\u001b[1;51Hdemo: Fri Jan  1 02:37:41 2027\u001b[3;1HWhich region?\r\u001b[4d1) us-east\r\u001b[5d2) eu-west\r\u001b[6dChoice:\u001b[24;80H"]
      - [628,"\u001b[1;75H2\u001b[24;80H"]
    state: {"lineMode":false,"echo":false,"wait":"busy"}

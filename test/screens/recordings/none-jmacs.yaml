expected: none
command: jmacs menu.txt
language: en
rows: 24
cols: 80
turns:
  - output:
      - [191,"\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\u001b[H\u001b[2J\u001b[?2004h\u001b[0m\u001b[1;24r\u001b[H\u001b[7m    IW     [menu.txt]                      Row 1    Col 1    2:40  ^X^H for help\r\n\u001b[0mWhich region?\u001b[K\r\n1) us-east\u001b[K\r\n2) eu-west\u001b[K\r\nChoice: \u001b[K\r\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\u001b[7m Joe's Own Editor 4.6 (utf-8) ** Type \u001b[1m^X ^C\u001b[0m\u001b[7m to exit or \u001b[1m^X ^H\u001b[0m\u001b[7m for help **\u001b[0m\u001b[K\u001b[H\n"]
    state: {"lineMode":false,"echo":false,"wait":"strong"}
    input: "\u001b>"
  - output:
      - [37,"\u001b[A\u001b[7m^[\r\n\u001b[A  \u001b[45C4\u001b[8C9\r\u001b[23B\u001b[0m\u001b[K\u001b[5;9H"]
    state: {"lineMode":false,"echo":false,"wait":"strong"}

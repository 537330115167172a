expected: none
command: less menu.txt
language: en
rows: 24
cols: 40
turns:
  - output:
      - [44,"\u001b[?1049h\u001b[22;0;0t\u001b[?1h\u001b=\rWhich region?\r\n1) us-east\r\n2) eu-west\r\nChoice: \r\n\u001b[7mmenu.txt (END)\u001b[27m\u001b[K"]
    state: {"lineMode":false,"echo":false,"wait":"strong"}

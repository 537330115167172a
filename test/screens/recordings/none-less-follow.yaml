expected: none
command: less menu.txt
language: en
rows: 24
cols: 80
turns:
  - output:
      - [60,"\u001b[?1049h\u001b[22;0;0t\u001b[?1h\u001b=\rWhich region?\r\n1) us-east\r\n2) eu-west\r\nChoice: \r\n\u001b[7mmenu.txt (END)\u001b[27m\u001b[K"]
    state: {"lineMode":false,"echo":false,"wait":"strong"}
    input: "F"
  - output:
      - [12,"\r\u001b[K...skipping...\r\nWhich region?\r\n1) us-east\r\n2) eu-west\r\nChoice: \r\n\u001b[1m~\u001b[0m\r\n\u001b[1m~\u001b[0m\r\n\u001b[1m~\u001b[0m\r\n\u001b[1m~\u001b[0m\r\n\u001b[1m~\u001b[0m\r\n\u001b[1m~\u001b[0m\r\n\u001b[1m~\u001b[0m\r\n\u001b[1m~\u001b[0m\r\n\u001b[1m~\u001b[0m\r\n\u001b[1m~\u001b[0m\r\n\u001b[1m~\u001b[0m\r\n\u001b[1m~\u001b[0m\r\n\u001b[1m~\u001b[0m\r\n\u001b[1m~\u001b[0m\r\n\u001b[1m~\u001b[0m\r\n\u001b[1m~\u001b[0m\r\n\u001b[1m~\u001b[0m\r\n\u001b[1m~\u001b[0m\r\n\u001b[1m~\u001b[0m\r\n\u001b[H\u001bM\u001b[1m~\u001b[0m\r\n\u001b[H\u001bM\u001b[1m~\u001b[0m\r\n\u001b[H\u001bM\u001b[1m~\u001b[0m\r\n\u001b[H\u001bM\u001b[1m~\u001b[0m\r\n\u001b[H\u001bM\u001b[1m~\u001b[0m\r\n\u001b[H\u001bM\u001b[1m~\u001b[0m\r\n\u001b[H\u001bM\u001b[1m~\u001b[0m\r\n\u001b[H\u001bM\u001b[1m~\u001b[0m\r\n\u001b[H\u001bM\u001b[1m~\u001b[0m\r\n\u001b[H\u001bM\u001b[1m~\u001b[0m\r\n\u001b[H\u001bM\u001b[1m~\u001b[0m\r\n\u001b[H\u001bM\u001b[1m~\u001b[0m\r\n\u001b[H\u001bM\u001b[1m~\u001b[0m\r\n\u001b[H\u001bM\u001b[1m~\u001b[0m\r\n\u001b[H\u001bM\u001b[1m~\u001b[0m\r\n\u001b[H\u001bM\u001b[1m~\u001b[0m\r\n\u001b[H\u001bM\u001b[1m~\u001b[0m\r\n\u001b[H\u001bM\u001b[1m~\u001b[0m\r\n\u001b[H\u001bM\u001b[1m~\u001b[0m\r\n\u001b[24;1H\r\u001b[K\u001b[7mWaiting for data... (interrupt to abort)\u001b[27m"]
    state: {"lineMode":false,"echo":false,"wait":"busy"}

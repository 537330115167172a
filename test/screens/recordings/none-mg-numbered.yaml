expected: none
command: mg menu.txt
language: en
rows: 24
cols: 120
turns:
  - output:
      - [93,"\u001b[?1049h\u001b[22;0;0t\u001b[?1h\u001b=\u001b[1;1H\u001b[J\u001b[23;1H\u001b[7m-----Mg: *scratch*                        (fundamental)--L1-------------------------------------------------------------\u001b[27m\u001b[1;1H"]
      - [5,"\u001b[24;1H(Read 4 lines)\u001b[K\u001b[1;1HWhich region?\u001b[2;1H1) us-east\u001b[3;1H2) eu-west\u001b[4;1HChoice:\u001b[23;10H\u001b[7mmenu.txt \u001b[1;1H"]
    state: {"lineMode":false,"echo":false,"wait":"strong"}
    input: "\u001b>"
  - output:
      - [5,"\u001b[27m\u001b[24;1HMark set\u001b[K\u001b[23;59H\u001b[7m4\u001b[4;9H"]
    state: {"lineMode":false,"echo":false,"wait":"strong"}

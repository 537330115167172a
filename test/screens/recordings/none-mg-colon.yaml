expected: none
command: mg short.txt
language: en
rows: 24
cols: 80
turns:
  - output:
      - [125,"\u001b[?1049h\u001b[22;0;0t\u001b[?1h\u001b=\u001b[1;1H\u001b[J\u001b[23;1H\u001b[7m-----Mg: *scratch*                        (fundamental)--L1---------------------\u001b[27m\u001b[1;1H\u001b[24;1H(Read 1 line)\u001b[K\u001b[1;1HProject name:\u001b[23;10H\u001b[7mshort.txt\u001b[1;1H"]
    state: {"lineMode":false,"echo":false,"wait":"strong"}
    input: "\u0005"
  - output:
      - [4,"\u001b[27m\u001b[24;1H\u001b[K\u001b[1;14H"]
    state: {"lineMode":false,"echo":false,"wait":"strong"}

expected: none
command: joe short.txt
language: fr
rows: 24
cols: 40
turns:
  - output:
      - [196,"\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\u001b[H\u001b[2J\u001b[?2004h\u001b[0m\u001b[1;24r\u001b[H\u001b[7m    IW   short.txt     Row 1    Col 1   \r\n\u001b[0mProject name:\u001b[K\r\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\u001b[7m\u001b[1mCtrl-K Q\u001b[0m\u001b[7m to exit or \u001b[1mCtrl-K H\u001b[0m\u001b[7m for help **\r\u001b[H\n"]
    state: {"lineMode":false,"echo":false,"wait":"strong"}
    input: "\u0005"
  - output:
      - [88,"\u001b[1;38H4\r\u001b[23B\u001b[0m\u001b[K\u001b[2;14H"]
    state: {"lineMode":false,"echo":false,"wait":"strong"}

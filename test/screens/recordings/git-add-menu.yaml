expected:
  kind: select
  text: What now
  options: [status, update, revert, add untracked, patch, diff, quit, help]
  rows: [4, 7]
command: git add -i
language: en
rows: 24
cols: 80
turns:
  - output:
      - [314,"\u001b[1m           staged     unstaged path\u001b[m\r\n  1:    unchanged        +2/-2 stock.txt\r\n\r\n\u001b[1m*** Commands ***\u001b[m\r\n  1: \u001b[1;34ms\u001b[mtatus\t  2: \u001b[1;34mu\u001b[mpdate\t  3: \u001b[1;34mr\u001b[mevert\t  4: \u001b[1;34ma\u001b[mdd untracked\r\n  5: \u001b[1;34mp\u001b[match\t  6: \u001b[1;34md\u001b[miff\t  7: \u001b[1;34mq\u001b[muit\t  8: \u001b[1;34mh\u001b[melp\r\n\u001b[1;34mWhat now\u001b[m> "]
    state: {"lineMode":true,"echo":true,"wait":"strong"}

expected: none
command: tig status
language: en
rows: 24
cols: 120
turns:
  - output:
      - [170,"\u001b[?1049h\u001b[22;0;0t\u001b[1;24r\u001b(B\u001b[m\u001b[4l\u001b[?7h\u001b[?25l\u001b[39;49m\u001b[?1h\u001b="]
      - [28,"\u001b[39;49m\u001b(B\u001b[m\u001b[H\u001b[2J\u001b(B\u001b[0;1m\u001b[37m\u001b[42mOn branch main\u001b(B\u001b[0m\u001b[37m\u001b[42m\u001b[K\r\u001b[2d\u001b[39;49m\u001b[36mChanges to be committed:\u001b[K\u001b[3;3H\u001b[39m(no files)\r\u001b[4d\u001b[36mChanges not staged for commit:\u001b[K\r\u001b[5d\u001b[35mM \u001b[39mstock.txt\r\u001b[6d\u001b[36mUntracked files:\u001b[K\u001b[7;3H\u001b[39m(no files)\u001b(B\u001b[m\r\u001b[23d\u001b(B\u001b[0;1m\u001b[37m\u001b[44m[status] Nothing to update\u001b[90X\u001b[117G100%\u001b[23;120H\u001b[39;49m\u001b(B\u001b[m\r\u001b[24d\u001b[32m\u001b[J\u001b[39m\u001b(B\u001b[m"]
    state: {"lineMode":false,"echo":false,"wait":"strong"}

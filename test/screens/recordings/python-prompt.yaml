expected:
  kind: text
  text: ">>>"
  rows: [3, 3]
  optional: true
command: python3
language: en
rows: 24
cols: 80
turns:
  - output:
      - [80,"Python 3.11.2 (main, Apr 28 2025, 14:11:48) [GCC 12.2.0] on linux\r\nType \"help\", \"copyright\", \"credits\" or \"license\" for more information.\r\n>>> "]
    state: {"lineMode":false,"echo":false,"wait":"strong"}

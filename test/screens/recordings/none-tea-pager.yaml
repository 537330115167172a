expected: none
command: tea pager
language: en
rows: 24
cols: 80
turns:
  - output:
      - [80,"\u001b]11;?\u001b\\\u001b[6n"]
      - [9,"\u001b[?25l"]
      - [10,"Release notes  \r\r\n               \r\r\nWhat is new?   \r\r\n> Faster starts\r\r\n  Smaller files\r\r\n               \r\r\nKnown problems:\r\r\n               \r\r\nq: quit\u001b[80D"]
    state: {"lineMode":false,"echo":false,"wait":"weak"}

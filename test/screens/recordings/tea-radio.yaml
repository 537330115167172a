expected:
  kind: select
  text: Which database do you want?
  options: [Postgres, SQLite, Redis]
  checked: [SQLite]
  focus: SQLite
command: tea radio
language: en
rows: 24
cols: 40
turns:
  - output:
      - [80,"\u001b]11;?\u001b\\\u001b[6n"]
      - [6,"\u001b[?25l"]
      - [16,"Which database do you want?\r\r\n\r\r\n(•) Postgres\r\r\n( ) SQLite\r\r\n( ) Redis\r\r\n\r\r\n(press q to quit)\r\r\n\u001b[40D"]
    state: {"lineMode":false,"echo":false,"wait":"weak"}
    input: "\u001b[B"
  - output:
      - [9,"\u001b[1A\u001b[1A\u001b[1A\u001b[1A\u001b[2K\u001b[1A\u001b[2K\u001b[1A\u001b[1A\u001b[40D\u001b[2KWhich database do you want?\r\r\n\u001b[1B( ) Postgres\r\r\n(•) SQLite\r\r\n\u001b[1B\u001b[1B\u001b[1B\u001b[40D"]
    state: {"lineMode":false,"echo":false,"wait":"weak"}

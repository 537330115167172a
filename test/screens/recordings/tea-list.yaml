expected:
  kind: select
  text: Database
  options: [Postgres  A server with many features, "SQLite  One file, no server", Redis  Keys and values in memory]
  rows: [1, 3]
  focus: Postgres  A server with many features
command: tea list
language: en
rows: 24
cols: 80
turns:
  - output:
      - [41,"\u001b]11;?\u001b\\\u001b[6n"]
      - [30,"\u001b[?25l"]
      - [30,"  \u001b[48;5;62m \u001b[0m\u001b[38;5;230;48;5;62mDatabase\u001b[0m\u001b[48;5;62m \u001b[0m                                    \r\r\n                                                \r\r\n  \u001b[38;5;102m3 items\u001b[0m                                       \r\r\n                                                \r\r\n\u001b[38;5;133m│\u001b[0m \u001b[38;5;207mPostgres\u001b[0m                                      \r\r\n\u001b[38;5;133m│\u001b[0m \u001b[38;5;133mA server with many features\u001b[0m                   \r\r\n                                                \r\r\n  \u001b[38;5;188mSQLite\u001b[0m                                        \r\r\n  \u001b[38;5;102mOne file, no server\u001b[0m                           \r\r\n                                                \r\r\n  \u001b[38;5;188mRedis\u001b[0m                                         \r\r\n  \u001b[38;5;102mKeys and values in memory\u001b[0m                     \r\r\n                                                \r\r\n                                                \r\r\n                                                \r\r\n                                                \r\r\n                                                \r\r\n                                                \r\r\n                                                \r\r\n  \u001b[38;5;59m↑/k\u001b[0m \u001b[38;5;59mup\u001b[0m\u001b[38;5;59m • \u001b[0m\u001b[38;5;59m↓/j\u001b[0m \u001b[38;5;59mdown\u001b[0m\u001b[38;5;59m • \u001b[0m\u001b[38;5;59m/\u001b[0m \u001b[38;5;59mfilter\u001b[0m\u001b[38;5;59m • \u001b[0m\u001b[38;5;59mq\u001b[0m \u001b[38;5;59mquit\u001b[0m\u001b[38;5;59m • \u001b[0m\u001b[38;5;59m?\u001b[0m \u001b[38;5;59mmore\u001b[0m\u001b[80D"]
    state: {"lineMode":false,"echo":false,"wait":"weak"}

expected: none
command: ls | fzf --height 10; sleep 99
language: en
rows: 24
cols: 80
turns:
  - output:
      - [67,"\u001b[?25l\u001b[J\u001b[6n\u001b[?25h"]
      - [5,"\u001b[?25l\n\u001b[G\n\u001b[G\n\u001b[G\n\u001b[G\n\u001b[G\n\u001b[G\n\u001b[G\n\u001b[G\n\u001b[G\u001b[?1000h\u001b[?1002h\u001b[?1006h\u001b[9A\u001b[G\u001b[K\u001b[6n\u001b[?25h\u001b[?25l\r\u001b[;m                                                                                \r\u001b[1B\r\u001b[;m                                                                                \r\u001b[1B\r\u001b[;m                                                                                \r\u001b[1B\r\u001b[;m                                                                                \r\u001b[1B\r\u001b[;m                                                                                \r\u001b[1B\r\u001b[;m                                                                                \r\u001b[1B\r\u001b[;m                                                                                \r\u001b[1B\r\u001b[;m                                                                                \r\u001b[1B\r\u001b[;m                                                                                \r\u001b[1B\r\u001b[;m                                                                                \r\r\u001b[;m                                                                                \r\u001b[;1;38;5;110m>\u001b[m\u001b[;m \u001b[m\u001b[;1m\u001b[m\u001b[;1m\u001b[m\u001b[1A\r\u001b[;m \r\u001b[2C\u001b[;38;5;144m6/6\u001b[m\u001b[;38;5;59m \u001b[m\u001b[;38;5;59m─────────────────────────────────────────────────────────────────────────\u001b[m\u001b[1B\r\u001b[2C\u001b[1A\r\u001b[;m \r\u001b[2C\u001b[;38;5;144m6/6\u001b[m\u001b[;38;5;59m \u001b[m\u001b[;38;5;59m─────────────────────────────────────────────────────────────────────────\u001b[m\u001b[6A\r\u001b[;48;5;236m \u001b[m\u001b[;m \u001b[;msrc\u001b[m\u001b[1B\r\u001b[;48;5;236m \u001b[m\u001b[;m \u001b[;mshort.txt\u001b[m\u001b[1B\r\u001b[;48;5;236m \u001b[m\u001b[;m \u001b[;mnotes.txt\u001b[m\u001b[1B\r\u001b[;48;5;236m \u001b[m\u001b[;m \u001b[;mmenu.txt\u001b[m\u001b[1B\r\u001b[;48;5;236m \u001b[m\u001b[;m \u001b[;mlong.txt\u001b[m\u001b[1B\r\u001b[;1;38;5;161;48;5;236m>\u001b[m\u001b[;48;5;236m \u001b[m\u001b[;1;38;5;254;48;5;236mlogs\u001b[m\u001b[2B\r\u001b[2C\u001b[?25h"]
      - [21,"\u001b[?25l\r\u001b[2C\u001b[?25h"]
    state: {"lineMode":false,"echo":false,"wait":"weak"}
    input: "\r"
  - output:
      - [4,"\u001b[?25l\u001b[9A\r\u001b[J\u001b[?1000l\u001b[?1002l\u001b[?1006l\u001b[?25hlogs\r\n"]
    state: {"lineMode":true,"echo":true,"wait":"busy"}

expected:
  kind: check
  text: Features
  options: [auth, logging, database, cdn]
  checked: [auth]
  focus: logging
command: printf '%s\n' auth logging database cdn | fzf -m --reverse --height 10 --header Features
language: en
rows: 24
cols: 80
turns:
  - output:
      - [58,"\u001b[?25l\u001b[J\u001b[6n\u001b[?25h"]
      - [6,"\u001b[?25l\n\u001b[G\n\u001b[G\n\u001b[G\n\u001b[G\n\u001b[G\n\u001b[G\n\u001b[G\n\u001b[G\n\u001b[G\u001b[?1000h\u001b[?1002h\u001b[?1006h\u001b[9A\u001b[G\u001b[K\u001b[6n\u001b[?25h\u001b[?25l\r\u001b[;m                                                                                \r\u001b[1B\r\u001b[;m                                                                                \r\u001b[1B\r\u001b[;m                                                                                \r\u001b[1B\r\u001b[;m                                                                                \r\u001b[1B\r\u001b[;m                                                                                \r\u001b[1B\r\u001b[;m                                                                                \r\u001b[1B\r\u001b[;m                                                                                \r\u001b[1B\r\u001b[;m                                                                                \r\u001b[1B\r\u001b[;m                                                                                \r\u001b[1B\r\u001b[;m                                                                                \r\u001b[9A\r\u001b[;m                                                                                \r\u001b[;1;38;5;110m>\u001b[m\u001b[;m \u001b[m\u001b[;1m\u001b[m\u001b[;1m\u001b[m\u001b[1B\r\u001b[;m \r\u001b[2C\u001b[;38;5;144m4/4 (0)\u001b[m\u001b[;38;5;59m \u001b[m\u001b[;38;5;59m─────────────────────────────────────────────────────────────────────\u001b[m\u001b[1B\r\u001b[2C\u001b[;m                                                                              \r\u001b[2C\u001b[;38;5;109mFeatures\u001b[m\u001b[2A\r\u001b[2C\u001b[3B\r\u001b[;1;38;5;161;48;5;236m>\u001b[m\u001b[;48;5;236m \u001b[m\u001b[;1;38;5;254;48;5;236mauth\u001b[m\u001b[1B\r\u001b[;48;5;236m \u001b[m\u001b[;m \u001b[;mlogging\u001b[m\u001b[1B\r\u001b[;48;5;236m \u001b[m\u001b[;m \u001b[;mdatabase\u001b[m\u001b[1B\r\u001b[;48;5;236m \u001b[m\u001b[;m \u001b[;mcdn\u001b[m\u001b[5A\r\u001b[;m \r\u001b[2C\u001b[;38;5;144m4/4 (0)\u001b[m\u001b[;38;5;59m \u001b[m\u001b[;38;5;59m─────────────────────────────────────────────────────────────────────\u001b[m\u001b[1A\r\u001b[2C\u001b[?25h"]
      - [20,"\u001b[?25l\r\u001b[2C\u001b[?25h"]
    state: {"lineMode":false,"echo":false,"wait":"weak"}
    input: "\t"
  - output:
      - [3,"\u001b[?25l\u001b[1B\r\u001b[;m \r\u001b[2C\u001b[;38;5;144m4/4 (1)\u001b[m\u001b[;38;5;59m \u001b[m\u001b[;38;5;59m─────────────────────────────────────────────────────────────────────\u001b[m\u001b[2B\r\u001b[;48;5;236m \u001b[m\u001b[;38;5;168;48;5;236m>\u001b[m\u001b[;mauth\u001b[m\u001b[1B\r\u001b[;1;38;5;161;48;5;236m>\u001b[m\u001b[;48;5;236m \u001b[m\u001b[;1;38;5;254;48;5;236mlogging\u001b[m\u001b[4A\r\u001b[2C\u001b[?25h"]
    state: {"lineMode":false,"echo":false,"wait":"weak"}

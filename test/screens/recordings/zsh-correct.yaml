expected:
  kind: text
  text: correct 'gti' to 'git'
  keys: [n, y, a, e]
command: zsh -f -o correct
language: en
rows: 24
cols: 80
turns:
  - output:
      - [50,"\u001b[1m\u001b[7m#\u001b[27m\u001b[1m\u001b[0m                                                                               \r \r\r\u001b[0m\u001b[27m\u001b[24m\u001b[Jdemo# \u001b[K\u001b[?2004h"]
    state: {"lineMode":false,"echo":false,"wait":"strong"}
    input: "gti status\r"
  - output:
      - [1,"g\bgti status\u001b[?2004l\r\r\nzsh: correct 'gti' to 'git' [nyae]? \u0007"]
    state: {"lineMode":false,"echo":false,"wait":"strong"}

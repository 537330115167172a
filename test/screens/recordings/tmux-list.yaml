expected:
  kind: select
  text: Region
  options: [us-east, eu-west-2, eu-west, ap-south]
  focus: us-east
command: tmux new 'node /opt/programs/wizard.mjs inquirer 1'
language: en
rows: 24
cols: 80
turns:
  - output:
      - [122,"\u001b[?1049h\u001b[22;0;0t\u001b[?1h\u001b=\u001b[H\u001b[2J\u001b[?12l\u001b[?25h\u001b[?1000l\u001b[?1002l\u001b[?1003l\u001b[?1006l\u001b[?1005l\u001b(B\u001b[m\u001b[?12l\u001b[?25h\u001b[?1006l\u001b[?1000l\u001b[?1002l\u001b[?1003l\u001b[?2004l\u001b[1;1H\u001b[1;24r\u001b[>c\u001b[>q\u001b[1;1H"]
      - [6,"\u001b[?25l\u001b[K\r\n\u001b[K\r\n\u001b[K\r\n\u001b[K\r\n\u001b[K\r\n\u001b[K\r\n\u001b[K\r\n\u001b[K\r\n\u001b[K\r\n\u001b[K\r\n\u001b[K\r\n\u001b[K\r\n\u001b[K\r\n\u001b[K\r\n\u001b[K\r\n\u001b[K\r\n\u001b[K\r\n\u001b[K\r\n\u001b[K\r\n\u001b[K\r\n\u001b[K\r\n\u001b[K\r\n\u001b[K\u001b[30m\u001b[42m\r\n[0] 0:node*                                               \"demo\" 02:34 01-Jan-27\u001b(B\u001b[m\u001b[?12l\u001b[?25h\u001b[1;1H\u001b[?7727h\u001b[?7727h\u001b(B\u001b[m\u001b[?12l\u001b[?25h\u001b[?1006l\u001b[?1000l\u001b[?1002l\u001b[?1003l\u001b[?2004l\u001b[1;1H\u001b[1;24r\u001b[1;1H\u001b[?25l\u001b[K\r\n\u001b[K\r\n\u001b[K\r\n\u001b[K\r\n\u001b[K\r\n\u001b[K\r\n\u001b[K\r\n\u001b[K\r\n\u001b[K\r\n\u001b[K\r\n\u001b[K\r\n\u001b[K\r\n\u001b[K\r\n\u001b[K\r\n\u001b[K\r\n\u001b[K\r\n\u001b[K\r\n\u001b[K\r\n\u001b[K\r\n\u001b[K\r\n\u001b[K\r\n\u001b[K\r\n\u001b[K\u001b[30m\u001b[42m\r\n[0] 0:node*                                               \"demo\" 02:34 01-Jan-27\u001b(B\u001b[m\u001b[?12l\u001b[?25h\u001b[1;1H"]
      - [463,"\u001b[34m?\u001b[39m \u001b[1mRegion\r\n\u001b(B\u001b[m\u001b[36m❯ us-east\r\n\u001b[39m  eu-west-2\r\n  eu-west\r\n  ap-south\u001b[7;1H\u001b[1m↑↓\u001b(B\u001b[m \u001b[2mnavigate • \u001b(B\u001b[m\u001b[1m⏎\u001b(B\u001b[m \u001b[2mselect\u001b[?25l\u001b(B\u001b[m"]
    state: {"lineMode":false,"echo":false,"wait":"weak"}

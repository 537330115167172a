expected:
  kind: select
  text: Region
  options: [us-east, eu-west-2, eu-west, ap-south]
  focus: us-east
command: /opt/tools/conda/bin/python /opt/programs/wizard.py menu
language: en
rows: 24
cols: 80
turns:
  - output:
      - [568,"\u001b[?1h\u001b=\u001b[?25l\r\n"]
      - [12,"\u001b[A\rRegion                                                                          \r\n\u001b[C\u001b[C\u001b(B\u001b[m\u001b[7mus-east\u001b(B\u001b[m                                                                       \r\n\u001b[C\u001b[Ceu-west-2                                                                     \r\n\u001b[C\u001b[Ceu-west                                                                       \r\n\u001b[C\u001b[Cap-south                                                                      \r\u001b[A\u001b[A\u001b[A"]
      - [17,"\u001b(B\u001b[m\u001b[31m\u001b[1m> \u001b(B\u001b[m\r\r\n  \r\r\n  \r\r\n  \r\u001b[A\u001b[A\u001b[A"]
    state: {"lineMode":false,"echo":false,"wait":"strong"}

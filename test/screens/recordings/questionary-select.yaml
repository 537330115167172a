expected:
  kind: select
  text: Регион
  options: [us-east, eu-west-2, eu-west, ap-south]
  focus: us-east
command: /opt/tools/conda/bin/python /opt/programs/wizard.py questionary
language: en
rows: 24
cols: 80
turns:
  - output:
      - [1000,"\u001b[?12l\u001b[?25h"]
      - [30,"\u001b[6n"]
      - [24,"\u001b[?2004h\u001b[?1l\u001b[?25l\u001b[0m\u001b[?7l\u001b[0m\u001b[J\u001b[0;38;5;67m?\u001b[0;1m Имя проекта \u001b[0;38;5;214;1mmy-app\u001b[20D\u001b[20C\u001b[?7h\u001b[0m\u001b[?12l\u001b[?25h"]
      - [18,"\u001b[?25l\u001b[?7l\u001b[20D\u001b[0;38;5;67m?\u001b[0;1m Имя проекта \u001b[0;38;5;214;1mmy-app\u001b[0m\r\r\n\r\r\n\r\r\n\r\r\n\r\r\n\r\r\n\r\r\n\r\r\n\r\r\n\r\r\n\r\r\n\r\r\n\r\r\n\r\r\n\r\r\n\r\r\n\r\r\n\r\r\n\r\r\n\r\r\n\r\r\n\r\r\n\r\r\n\u001b[0m \b\u001b[23A\u001b[20C\u001b[?7h\u001b[0m\u001b[?12l\u001b[?25h"]
    state: {"lineMode":false,"echo":false,"wait":"weak"}
    input: "\r"
  - output:
      - [2,"\u001b[?25l\u001b[?7l\u001b[20D\u001b[0m\u001b[J\u001b[0;38;5;67m?\u001b[0;1m Имя проекта \u001b[0;38;5;214;1mmy-app\u001b[20D\u001b[0m\r\r\n\u001b[J\u001b[?7h\u001b[0m\u001b[?12l\u001b[?25h"]
      - [7,"\u001b[?2004l"]
      - [101,"\u001b[6n\u001b[?2004h\u001b[?1l\u001b[?25l\u001b[0m\u001b[?7l\u001b[0m\u001b[J\u001b[0;38;5;67m?\u001b[0;1m Регион \u001b[0m(Use arrow keys)\u001b[0m\r\r\n\u001b[0m » us-east\u001b[0m\r\r\n\u001b[0m   eu-west-2\u001b[0m\r\r\n\u001b[0m   eu-west\u001b[0m\r\r\n\u001b[0m   ap-south\u001b[11D\u001b[4A\u001b[25C\u001b[?7h\u001b[0m"]
      - [48,"\u001b[?7l\u001b[0m\r\r\n\r\r\n\r\r\n\r\r\n\u001b[0m   ap-south\u001b[0m\r\r\n\r\r\n\r\r\n\r\r\n\r\r\n\r\r\n\r\r\n\r\r\n\r\r\n\r\r\n\r\r\n\r\r\n\r\r\n\r\r\n\r\r\n\r\r\n\r\r\n\r\r\n\u001b[0m \b\u001b[22A\u001b[25C\u001b[?7h\u001b[0m"]
    state: {"lineMode":false,"echo":false,"wait":"weak"}

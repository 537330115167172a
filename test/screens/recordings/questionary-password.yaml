expected:
  kind: password
  text: Admin password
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
    input: "\r"
  - output:
      - [26,"\u001b[?7l\u001b[25D\u001b[0m\u001b[J\u001b[0;38;5;67m?\u001b[0;1m Регион \u001b[0;38;5;214;1mus-east\u001b[16D\u001b[0m\r\r\n\u001b[J\u001b[?7h\u001b[0m\u001b[?2004l\u001b[?12l\u001b[?25h"]
      - [69,"\u001b[6n"]
      - [21,"\u001b[?2004h\u001b[?1l\u001b[?25l\u001b[0m\u001b[?7l\u001b[0m\u001b[J\u001b[0;38;5;67m?\u001b[0;1m 機能を選択してください \u001b[0m(Use arrow keys to move, <space> to select, <a> to tog\r\u001b[79Cg\u001b[0m\r\r\n\u001b[0mle, <i> to invert)\u001b[0m\r\r\n\u001b[0m » ○ auth\u001b[0m\r\r\n\u001b[0m   \u001b[0;7m● logging\u001b[0m\r\r\n\u001b[0m   ○ database\u001b[0m\r\r\n\u001b[0m   ○ cdn\u001b[8D\u001b[4A\u001b[18C\u001b[?7h\u001b[0m"]
      - [40,"\u001b[?7l\u001b[0m\r\r\n\r\r\n\r\r\n\r\r\n\u001b[0m   ○ cdn\u001b[0m\r\r\n\r\r\n\r\r\n\r\r\n\r\r\n\r\r\n\r\r\n\r\r\n\r\r\n\r\r\n\r\r\n\r\r\n\r\r\n\r\r\n\r\r\n\r\r\n\u001b[0m \b\u001b[20A\u001b[18C\u001b[?7h\u001b[0m"]
    state: {"lineMode":false,"echo":false,"wait":"weak"}
    input: "\r"
  - output:
      - [3,"\u001b[?7l\u001b[A\u001b[18D\u001b[0m\u001b[J\u001b[0;38;5;67m?\u001b[0;1m 機能を選択してください \u001b[0;38;5;214;1m[logging]\u001b[34D\u001b[0m\r\r\n\u001b[J\u001b[?7h\u001b[0m"]
      - [5,"\u001b[?2004l\u001b[?12l\u001b[?25h"]
      - [15,"\u001b[6n"]
      - [11,"\u001b[?2004h\u001b[?1l\u001b[?25l\u001b[0m\u001b[?7l\u001b[0m\u001b[J\u001b[0;38;5;67m?\u001b[0;1m Delete the old database? \u001b[0m(y/N)\u001b[32D\u001b[33C\u001b[?7h\u001b[0m\u001b[?12l\u001b[?25h"]
      - [29,"\u001b[?25l\u001b[?7l\u001b[33D\u001b[0;38;5;67m?\u001b[0;1m Delete the old database? \u001b[0m(y/N)\u001b[0m\r\r\n\r\r\n\r\r\n\r\r\n\r\r\n\r\r\n\r\r\n\r\r\n\r\r\n\r\r\n\r\r\n\r\r\n\r\r\n\r\r\n\r\r\n\r\r\n\r\r\n\r\r\n\r\r\n\r\r\n\u001b[0m \b\u001b[20A\u001b[33C\u001b[?7h\u001b[0m\u001b[?12l\u001b[?25h"]
    state: {"lineMode":false,"echo":false,"wait":"weak"}
    input: "n"
  - output:
      - [9,"\u001b[?25l\u001b[?7l\u001b[33D\u001b[0m\u001b[J\u001b[0;38;5;67m?\u001b[0;1m Delete the old database? \u001b[0;38;5;214;1mNo\u001b[29D\u001b[0m\r\r\n\u001b[J\u001b[?7h\u001b[0m\u001b[?12l\u001b[?25h\u001b[?2004l"]
      - [109,"\u001b[6n\u001b[?2004h\u001b[?1l\u001b[?25l\u001b[0m\u001b[?7l\u001b[0m\u001b[J\u001b[0;38;5;67m?\u001b[0;1m Admin password\u001b[16D\u001b[17C\u001b[?7h\u001b[0m\u001b[?12l\u001b[?25h"]
      - [25,"\u001b[?25l\u001b[?7l\u001b[17D\u001b[0;38;5;67m?\u001b[0;1m Admin password\u001b[0m\r\r\n\r\r\n\r\r\n\r\r\n\r\r\n\r\r\n\r\r\n\r\r\n\r\r\n\r\r\n\r\r\n\r\r\n\r\r\n\r\r\n\r\r\n\r\r\n\r\r\n\r\r\n\r\r\n\u001b[0m \b\u001b[19A\u001b[17C\u001b[?7h\u001b[0m\u001b[?12l\u001b[?25h"]
    state: {"lineMode":false,"echo":false,"wait":"weak"}

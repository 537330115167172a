expected:
  kind: text
  text: Owner
command: /opt/tools/conda/bin/python -m copier copy template out
language: en
rows: 24
cols: 80
turns:
  - output:
      - [1000,"\u001b[?12l\u001b[?25h\u001b[6n"]
      - [53,"\u001b[?2004h\u001b[?1l\u001b[?1000h\u001b[?1003h\u001b[?1015h\u001b[?1006h\u001b[?25l\u001b[0m\u001b[?7l\u001b[0m\u001b[J\u001b[0;38;5;67m🎤\u001b[0;1m What is your project called?\u001b[0m\r\r\n\u001b[0;1m \b\u001b[3C\u001b[?7h\u001b[0m\u001b[?12l\u001b[?25h\u001b[?25l\u001b[?7l\u001b[3D\u001b[0;1m \u001b[0m\r\r\n\r\r\n\r\r\n\r\r\n\r\r\n\r\r\n\r\r\n\r\r\n\r\r\n\r\r\n\r\r\n\r\r\n\r\r\n\r\r\n\r\r\n\r\r\n\r\r\n\r\r\n\r\r\n\r\r\n\r\r\n\r\r\n\u001b[0m \b\u001b[22A\u001b[3C\u001b[?7h\u001b[0m\u001b[?12l\u001b[?25h"]
    state: {"lineMode":false,"echo":false,"wait":"weak"}
    input: "shop\r"
  - output:
      - [22,"\u001b[?25l\u001b[?7l\u001b[A\u001b[3D\u001b[0m\u001b[J\u001b[0;38;5;67m🎤\u001b[0;1m What is your project called?\u001b[0m\r\r\n\u001b[0;1m   \u001b[0;38;5;214;1mshop\u001b[7D\u001b[0m\r\r\n\u001b[J\u001b[?7h\u001b[0m\u001b[?12l\u001b[?25h"]
      - [10,"\u001b[?1000l\u001b[?1015l\u001b[?1006l\u001b[?1003l\u001b[?2004l"]
      - [91,"\u001b[6n\u001b[?2004h\u001b[?1l\u001b[?1000h\u001b[?1003h\u001b[?1015h\u001b[?1006h\u001b[?25l\u001b[0m\u001b[?7l\u001b[0m\u001b[J\u001b[0;38;5;67m🎤\u001b[0;1m licence\u001b[0m\r\r\n\u001b[0;1m   \u001b[0m(Use arrow keys)\u001b[0m\r\r\n\u001b[0m   MIT\u001b[0m\r\r\n\u001b[0m » \u001b[0;7mApache-2.0\u001b[0m\r\r\n\u001b[0m   GPL-3.0\u001b[10D\u001b[3A\u001b[19C\u001b[?7h\u001b[0m"]
      - [88,"\u001b[?7l\u001b[0m\r\r\n\r\r\n\r\r\n\u001b[0m   GPL-3.0\u001b[0m\r\r\n\r\r\n\r\r\n\r\r\n\r\r\n\r\r\n\r\r\n\r\r\n\r\r\n\r\r\n\r\r\n\r\r\n\r\r\n\r\r\n\r\r\n\r\r\n\r\r\n\u001b[0m \b\u001b[20A\u001b[19C\u001b[?7h\u001b[0m"]
    state: {"lineMode":false,"echo":false,"wait":"weak"}
    input: "\r"
  - output:
      - [15,"\u001b[?7l\u001b[A\u001b[19D\u001b[0m\u001b[J\u001b[0;38;5;67m🎤\u001b[0;1m licence\u001b[0m\r\r\n\u001b[0;1m   \u001b[0;38;5;214;1mApache-2.0\u001b[13D\u001b[0m\r\r\n\u001b[J\u001b[?7h\u001b[0m\u001b[?1000l\u001b[?1015l\u001b[?1006l\u001b[?1003l\u001b[?2004l\u001b[?12l\u001b[?25h"]
      - [30,"\u001b[6n"]
      - [20,"\u001b[?2004h\u001b[?1l\u001b[?1000h\u001b[?1003h\u001b[?1015h\u001b[?1006h\u001b[?25l\u001b[0m\u001b[?7l\u001b[0m\u001b[J\u001b[0;38;5;67m🎤\u001b[0;1m use_docker (bool)\u001b[0m\r\r\n\u001b[0;1m   \u001b[0m(Y/n)\u001b[8D\u001b[9C\u001b[?7h\u001b[0m\u001b[?12l\u001b[?25h"]
      - [15,"\u001b[?25l\u001b[?7l\u001b[9D\u001b[0;1m   \u001b[0m(Y/n)\u001b[0m\r\r\n\r\r\n\r\r\n\r\r\n\r\r\n\r\r\n\r\r\n\r\r\n\r\r\n\r\r\n\r\r\n\r\r\n\r\r\n\r\r\n\r\r\n\r\r\n\r\r\n\r\r\n\u001b[0m \b\u001b[18A\u001b[9C\u001b[?7h\u001b[0m\u001b[?12l\u001b[?25h"]
    state: {"lineMode":false,"echo":false,"wait":"weak"}
    input: "y"
  - output:
      - [8,"\u001b[?25l\u001b[?7l\u001b[A\u001b[9D\u001b[0m\u001b[J\u001b[0;38;5;67m🎤\u001b[0;1m use_docker (bool)\u001b[0m\r\r\n\u001b[0;1m   \u001b[0;38;5;214;1mYes\u001b[6D\u001b[0m\r\r\n\u001b[J\u001b[?7h\u001b[0m\u001b[?12l\u001b[?25h\u001b[?1000l\u001b[?1015l\u001b[?1006l\u001b[?1003l\u001b[?2004l"]
      - [48,"\u001b[6n"]
      - [12,"\u001b[?2004h\u001b[?1l\u001b[?1000h\u001b[?1003h\u001b[?1015h\u001b[?1006h\u001b[?25l\u001b[0m\u001b[?7l\u001b[0m\u001b[J\u001b[0;38;5;67m🎤\u001b[0;1m Owner\u001b[0m\r\r\n\u001b[0;1m \b\u001b[3C\u001b[?7h\u001b[0m\u001b[?12l\u001b[?25h"]
      - [15,"\u001b[?25l\u001b[?7l\u001b[3D\u001b[0;1m \u001b[0m\r\r\n\r\r\n\r\r\n\r\r\n\r\r\n\r\r\n\r\r\n\r\r\n\r\r\n\r\r\n\r\r\n\r\r\n\r\r\n\r\r\n\r\r\n\r\r\n\u001b[0m \b\u001b[16A\u001b[3C\u001b[?7h\u001b[0m\u001b[?12l\u001b[?25h"]
    state: {"lineMode":false,"echo":false,"wait":"weak"}

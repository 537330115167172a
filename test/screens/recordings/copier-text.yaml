expected:
  kind: text
  text: What is your project called?
command: /opt/tools/conda/bin/python -m copier copy template out
language: en
rows: 24
cols: 80
turns:
  - output:
      - [1000,"\u001b[?12l\u001b[?25h\u001b[6n"]
      - [6,"\u001b[?2004h\u001b[?1l\u001b[?1000h\u001b[?1003h\u001b[?1015h\u001b[?1006h\u001b[?25l\u001b[0m\u001b[?7l\u001b[0m\u001b[J\u001b[0;38;5;67m🎤\u001b[0;1m What is your project called?\u001b[0m\r\r\n\u001b[0;1m \b\u001b[3C\u001b[?7h\u001b[0m\u001b[?12l\u001b[?25h"]
      - [13,"\u001b[?25l\u001b[?7l\u001b[3D\u001b[0;1m \u001b[0m\r\r\n\r\r\n\r\r\n\r\r\n\r\r\n\r\r\n\r\r\n\r\r\n\r\r\n\r\r\n\r\r\n\r\r\n\r\r\n\r\r\n\r\r\n\r\r\n\r\r\n\r\r\n\r\r\n\r\r\n\r\r\n\r\r\n\u001b[0m \b\u001b[22A\u001b[3C\u001b[?7h\u001b[0m\u001b[?12l\u001b[?25h"]
    state: {"lineMode":false,"echo":false,"wait":"weak"}

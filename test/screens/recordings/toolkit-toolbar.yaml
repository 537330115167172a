expected:
  kind: text
  text: "Owner:"
  default: ops
command: /opt/tools/conda/bin/python /opt/programs/wizard.py toolkit
language: en
rows: 24
cols: 80
turns:
  - output:
      - [1000,"\u001b[?12l\u001b[?25h"]
      - [24,"\u001b[6n"]
      - [18,"\u001b[?2004h\u001b[?1l\u001b[?25l\u001b[0m\u001b[?7l\u001b[0m\u001b[J\u001b[0mOwner: ops\u001b[10D\u001b[10C\u001b[?7h\u001b[0m\u001b[?12l\u001b[?25h"]
      - [53,"\u001b[?25l\u001b[?7l\u001b[10D\u001b[0mOwner: ops\u001b[0m\r\r\n\r\r\n\r\r\n\r\r\n\r\r\n\r\r\n\r\r\n\r\r\n\r\r\n\r\r\n\r\r\n\r\r\n\r\r\n\r\r\n\r\r\n\r\r\n\r\r\n\r\r\n\r\r\n\r\r\n\r\r\n\r\r\n\u001b[0m \u001b[0m\r\r\n\u001b[0;7mWho is called at night?                                                        \r\u001b[79C \r\u001b[23A\u001b[10C\u001b[?7h\u001b[0m\u001b[?12l\u001b[?25h"]
    state: {"lineMode":false,"echo":false,"wait":"weak"}

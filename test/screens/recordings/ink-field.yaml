expected:
  kind: text
  text: "Project name:"
  default: my-app
command: node /opt/programs/ink.mjs field
language: en
rows: 24
cols: 80
turns:
  - output:
      - [1000,"\u001b[?2026h"]
      - [9,"\u001b[?25lProject name: my-app\u001b[7m \u001b[27m\r\n\u001b[?2026l"]
    state: {"lineMode":false,"echo":false,"wait":"weak"}

expected:
  kind: text
  text: Nombre del proyecto
  default: mi-app
command: node /opt/programs/wizard.mjs enquirer
language: en
rows: 24
cols: 80
turns:
  - output:
      - [407,"\u001b[?25l\u001b[?25l\u001b[36m?\u001b[39m \u001b[1mNombre del proyecto\u001b[22m \u001b[2m‣\u001b[22m \u001b[46m\u001b[30m\u001b[30mm\u001b[39m\u001b[30m\u001b[39m\u001b[49m\u001b[36m\u001b[2mi-app\u001b[22m\u001b[39m"]
      - [12,"\u001b[12D"]
    state: {"lineMode":false,"echo":false,"wait":"weak"}

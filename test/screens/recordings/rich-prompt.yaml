expected:
  kind: text
  text: Project name
  default: my-app
command: /opt/tools/conda/bin/python /opt/programs/wizard.py rich
language: en
rows: 24
cols: 40
turns:
  - output:
      - [355,"╭─────────────── Setup ────────────────╮\r\n│ 1. Name the project                  │\r\n│ 2. Pick a region                     │\r\n╰──────────────────────────────────────╯\r\nProject name \u001b[1;36m(my-app)\u001b[0m: "]
    state: {"lineMode":true,"echo":true,"wait":"strong"}

expected:
  kind: confirm
  text: Delete the old database?
  default: Yes
command: /opt/tools/conda/bin/python /opt/programs/wizard.py rich
language: en
rows: 24
cols: 40
turns:
  - output:
      - [355,"╭─────────────── Setup ────────────────╮\r\n│ 1. Name the project                  │\r\n│ 2. Pick a region                     │\r\n╰──────────────────────────────────────╯\r\nProject name \u001b[1;36m(my-app)\u001b[0m: "]
    state: {"lineMode":true,"echo":true,"wait":"strong"}
    input: "\r"
  - output:
      - [0,"\r\n"]
      - [9,"Delete the old database? \u001b[1;35m[y/n]\u001b[0m \u001b[1;36m(y)\u001b[0m: "]
    state: {"lineMode":true,"echo":true,"wait":"strong"}

expected:
  kind: text
  text: Port
  default: "8080"
  rows: [3, 3]
command: /opt/tools/conda/bin/python /opt/programs/wizard.py click
language: en
rows: 24
cols: 80
turns:
  - output:
      - [272,"Port [8080]: "]
    state: {"lineMode":true,"echo":true,"wait":"strong"}
    input: "eighty\r"
  - output:
      - [0,"eighty\r\nError: 'eighty' is not a valid integer.\r\n"]
      - [5,"Port [8080]: "]
    state: {"lineMode":true,"echo":true,"wait":"strong"}

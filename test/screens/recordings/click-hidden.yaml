expected:
  kind: password
  text: "Token:"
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
    input: "\r"
  - output:
      - [2,"\r\nFormat (json, yaml, toml) [yaml]: "]
    state: {"lineMode":true,"echo":true,"wait":"strong"}
    input: "\r"
  - output:
      - [4,"\r\nDelete the old database? [y/N]: "]
    state: {"lineMode":true,"echo":true,"wait":"strong"}
    input: "\r"
  - output:
      - [3,"\r\nToken: "]
    state: {"lineMode":true,"echo":false,"wait":"strong"}

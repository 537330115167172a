expected: none
command: git branch develop; git branch fix/login; git --no-pager branch; sleep 99
language: en
rows: 24
cols: 80
turns:
  - output:
      - [178,"  develop\u001b[m\r\n  fix/login\u001b[m\r\n* \u001b[32mmain\u001b[m\r\n"]
    state: {"lineMode":true,"echo":true,"wait":"busy"}

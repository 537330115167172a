expected:
  kind: [confirm, text]
  text: remove regular empty file 'logs/a.log'?
command: rm -ri logs
language: en
rows: 24
cols: 80
turns:
  - output:
      - [318,"rm: descend into directory 'logs'? "]
    state: {"lineMode":true,"echo":true,"wait":"strong"}
    input: "y\r"
  - output:
      - [1,"y\r\nrm: remove regular empty file 'logs/b.log'? "]
    state: {"lineMode":true,"echo":true,"wait":"strong"}
    input: "n\r"
  - output:
      - [0,"n\r\nrm: remove regular empty file 'logs/a.log'? "]
    state: {"lineMode":true,"echo":true,"wait":"strong"}

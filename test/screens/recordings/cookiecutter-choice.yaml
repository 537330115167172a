expected:
  kind: select
  text: "Select licence:"
  options: [MIT, BSD-3, GPL-3.0]
  rows: [2, 6]
  default: MIT
command: cookiecutter template
language: en
rows: 24
cols: 80
turns:
  - output:
      - [1000,"project_name [demo]: "]
    state: {"lineMode":true,"echo":true,"wait":"strong"}
    input: "\r"
  - output:
      - [5,"\r\nSelect licence:\r\n1 - MIT\r\n2 - BSD-3\r\n3 - GPL-3.0\r\nChoose from 1, 2, 3 [1]: "]
    state: {"lineMode":true,"echo":true,"wait":"strong"}

expected:
  kind: text
  text: project_name
  default: demo
command: cookiecutter template
language: en
rows: 24
cols: 80
turns:
  - output:
      - [1000,"project_name [demo]: "]
    state: {"lineMode":true,"echo":true,"wait":"strong"}

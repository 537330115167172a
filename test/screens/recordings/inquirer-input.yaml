expected:
  kind: text
  text: Project name
  default: my-app
command: node /opt/programs/wizard.mjs inquirer
language: en
rows: 24
cols: 80
turns:
  - output:
      - [677,"\u001b[34m?\u001b[39m \u001b[1mProject name\u001b[22m \u001b[2m(my-app)\u001b[22m\u001b[25G"]
    state: {"lineMode":false,"echo":false,"wait":"weak"}

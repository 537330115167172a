expected:
  kind: text
  text: 项目名称
  default: my-app
command: node /opt/programs/wizard.mjs prompts
language: en
rows: 24
cols: 120
turns:
  - output:
      - [531,"\u001b[2K\u001b[1G\u001b[36m?\u001b[39m \u001b[1m项目名称\u001b[22m \u001b[90m›\u001b[39m \u001b[90mmy-app\u001b[39m\u001b7\u001b8"]
    state: {"lineMode":false,"echo":false,"wait":"weak"}

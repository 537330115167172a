expected:
  kind: select
  text: 请选择区域
  options: [华北, 华东, 华南]
  focus: 华北
command: node /opt/programs/wizard.mjs prompts
language: en
rows: 24
cols: 120
turns:
  - output:
      - [531,"\u001b[2K\u001b[1G\u001b[36m?\u001b[39m \u001b[1m项目名称\u001b[22m \u001b[90m›\u001b[39m \u001b[90mmy-app\u001b[39m\u001b7\u001b8"]
    state: {"lineMode":false,"echo":false,"wait":"weak"}
    input: "\r"
  - output:
      - [2,"\u001b[2K\u001b[G\u001b[2K\u001b[1G\u001b[32m✔\u001b[39m \u001b[1m项目名称\u001b[22m \u001b[90m…\u001b[39m my-app\u001b7\u001b8\r\n\u001b[?25h\u001b[?25l\u001b[36m?\u001b[39m \u001b[1m请选择区域\u001b[22m \u001b[90m›\u001b[39m \u001b[90m- Use arrow-keys. Return to submit.\u001b[39m\r\n\u001b[36m❯\u001b[39m   \u001b[36m\u001b[4m华北\u001b[39m\u001b[24m\u001b[90m\u001b[39m\r\n    华东\u001b[90m\u001b[39m\r\n    华南\u001b[90m\u001b[39m\r\n"]
    state: {"lineMode":false,"echo":false,"wait":"weak"}

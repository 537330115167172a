expected: none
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
    input: "\r"
  - output:
      - [10,"\u001b[2K\u001b[1A\u001b[2K\u001b[1A\u001b[2K\u001b[1A\u001b[2K\u001b[1A\u001b[2K\u001b[G\u001b[32m✔\u001b[39m \u001b[1m请选择区域\u001b[22m \u001b[90m›\u001b[39m 华北\r\n\u001b[?25h\u001b[?25l\u001b[2K\u001b[G\u001b[36m?\u001b[39m \u001b[1mFeatures\u001b[22m \u001b[90m›\u001b[39m \u001b[90m\u001b[39m \r\nInstructions:\r\n    ↑/↓: Highlight option\r\n    ←/→/[space]: Toggle selection\r\n    a: Toggle all\r\n    enter/return: Complete answer\r\n◯   \u001b[36m\u001b[4mauth\u001b[39m\u001b[24m\u001b[90m\u001b[39m\r\n\u001b[32m◉\u001b[39m   logging\u001b[90m\u001b[39m\r\n◯   database\u001b[90m\u001b[39m\r\n◯   cdn\u001b[90m\u001b[39m"]
    state: {"lineMode":false,"echo":false,"wait":"weak"}
    input: "\r"
  - output:
      - [8,"\u001b[2K\u001b[1A\u001b[2K\u001b[1A\u001b[2K\u001b[1A\u001b[2K\u001b[1A\u001b[2K\u001b[1A\u001b[2K\u001b[1A\u001b[2K\u001b[1A\u001b[2K\u001b[1A\u001b[2K\u001b[1A\u001b[2K\u001b[G\u001b[32m✔\u001b[39m \u001b[1mFeatures\u001b[22m \u001b[90m›\u001b[39m logging\r\n\u001b[?25h\u001b[?25l\u001b[2K\u001b[1G\u001b[36m?\u001b[39m \u001b[1mUse TypeScript?\u001b[22m \u001b[90m›\u001b[39m No \u001b[90m/\u001b[39m \u001b[36m\u001b[4mYes\u001b[39m\u001b[24m"]
    state: {"lineMode":false,"echo":false,"wait":"weak"}
    input: "\r"
  - output:
      - [2,"\u001b[2K\u001b[G\u001b[2K\u001b[1G\u001b[32m✔\u001b[39m \u001b[1mUse TypeScript?\u001b[22m \u001b[90m…\u001b[39m No \u001b[90m/\u001b[39m \u001b[36m\u001b[4mYes\u001b[39m\u001b[24m\r\n\u001b[?25h\u001b[?25l\u001b[2K\u001b[1G\u001b[36m?\u001b[39m \u001b[1mRegion\u001b[22m \u001b[90m…\u001b[39m \r\n\u001b[90mno matches found\u001b[39m\u001b[2K\u001b[1A\u001b[2K\u001b[G\u001b[2K\u001b[1G\u001b[36m?\u001b[39m \u001b[1mRegion\u001b[22m \u001b[90m›\u001b[39m \r\n\u001b[36m❯\u001b[39m   \u001b[36m\u001b[4mus-east\u001b[39m\u001b[24m\u001b[90m\u001b[39m\r\n    eu-west-2\u001b[90m\u001b[39m\r\n    eu-west\u001b[90m\u001b[39m\r\n    ap-south\u001b[90m\u001b[39m"]
    state: {"lineMode":false,"echo":false,"wait":"weak"}
    input: "\r"
  - output:
      - [3,"\u001b[2K\u001b[1A\u001b[2K\u001b[1A\u001b[2K\u001b[1A\u001b[2K\u001b[1A\u001b[2K\u001b[G\u001b[2K\u001b[1G\u001b[32m✔\u001b[39m \u001b[1mRegion\u001b[22m \u001b[90m›\u001b[39m us-east\r\n\u001b[?25h"]
    state: {"lineMode":true,"echo":true,"wait":"weak"}

expected:
  kind: select
  text: Region
  options: [us-east, eu-west-2, eu-west, ap-south]
  focus: eu-west-2
command: node /opt/programs/wizard.mjs inquirer
language: en
rows: 24
cols: 80
turns:
  - output:
      - [677,"\u001b[34m?\u001b[39m \u001b[1mProject name\u001b[22m \u001b[2m(my-app)\u001b[22m\u001b[25G"]
    state: {"lineMode":false,"echo":false,"wait":"weak"}
    input: "shop\r"
  - output:
      - [17,"\u001b[26G"]
      - [12,"\u001b[2K\u001b[G\u001b[34m?\u001b[39m \u001b[1mProject name\u001b[22m s\u001b[17G\u001b[18G\u001b[2K\u001b[G\u001b[34m?\u001b[39m \u001b[1mProject name\u001b[22m sh\u001b[18G\u001b[19G\u001b[2K\u001b[G\u001b[34m?\u001b[39m \u001b[1mProject name\u001b[22m sho\u001b[19G"]
      - [8,"\u001b[20G\u001b[2K\u001b[G\u001b[34m?\u001b[39m \u001b[1mProject name\u001b[22m shop\u001b[20G\u001b[16G"]
      - [5,"\u001b[2K\u001b[G\u001b[34m?\u001b[39m \u001b[1mProject name\u001b[22m shop\u001b[20G\u001b[2K\u001b[G\u001b[32m✔\u001b[39m \u001b[1mProject name\u001b[22m \u001b[36mshop\u001b[39m\u001b[20G"]
      - [16,"\r\n\u001b[?25h\u001b[34m?\u001b[39m \u001b[1mRegion\u001b[22m\r\n\u001b[36m❯ us-east\u001b[39m\r\n  eu-west-2\r\n  eu-west\r\n  ap-south\r\n\r\n\u001b[1m↑↓\u001b[22m \u001b[2mnavigate\u001b[22m\u001b[2m • \u001b[22m\u001b[1m⏎\u001b[22m \u001b[2mselect\u001b[22m\u001b[?25l\u001b[23G"]
    state: {"lineMode":false,"echo":false,"wait":"weak"}
    input: "\u001b[B"
  - output:
      - [3,"\u001b[2K\u001b[1A\u001b[2K\u001b[1A\u001b[2K\u001b[1A\u001b[2K\u001b[1A\u001b[2K\u001b[1A\u001b[2K\u001b[1A\u001b[2K\u001b[G\u001b[34m?\u001b[39m \u001b[1mRegion\u001b[22m\r\n  us-east\r\n\u001b[36m❯ eu-west-2\u001b[39m\r\n  eu-west\r\n  ap-south\r\n\r\n\u001b[1m↑↓\u001b[22m \u001b[2mnavigate\u001b[22m\u001b[2m • \u001b[22m\u001b[1m⏎\u001b[22m \u001b[2mselect\u001b[22m\u001b[?25l\u001b[23G"]
    state: {"lineMode":false,"echo":false,"wait":"weak"}

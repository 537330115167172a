expected:
  kind: select
  text: Region
  options: [us-east, eu-west-2, eu-west]
command: echo Region; select region in us-east eu-west-2 eu-west; do break; done
language: en
rows: 24
cols: 80
turns:
  - output:
      - [29,"Region\r\n"]
      - [7,"1) us-east\r\n2) eu-west-2\r\n3) eu-west\r\n#? "]
    state: {"lineMode":true,"echo":true,"wait":"strong"}

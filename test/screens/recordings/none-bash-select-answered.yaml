expected: none
command: select region in us-east eu-west; do break; done; sleep 99
language: en
rows: 24
cols: 80
turns:
  - output:
      - [44,"1) us-east\r\n2) eu-west\r\n#? "]
    state: {"lineMode":true,"echo":true,"wait":"strong"}
    input: "2\r"
  - output:
      - [2,"2\r\n"]
    state: {"lineMode":true,"echo":true,"wait":"busy"}

expected: none
command: tail -f menu.txt
language: en
rows: 24
cols: 80
turns:
  - output:
      - [90,"Which region?\r\n1) us-east\r\n2) eu-west\r\nChoice: "]
    state: {"lineMode":true,"echo":true,"wait":"busy"}

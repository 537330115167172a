expected:
  kind: confirm
  text: Erase all data?
  default: No
  rows: [1, 2]
command: echo 'No backup exists.'; read -n1 -p 'Erase all data? [y/N] ' erase
language: en
rows: 24
cols: 80
turns:
  - output:
      - [29,"No backup exists.\r\nErase all data? [y/N] "]
    state: {"lineMode":false,"echo":true,"wait":"strong"}

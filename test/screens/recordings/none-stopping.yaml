expected: none
command: "printf 'Stopping database: '; sleep 99"
language: en
rows: 24
cols: 80
turns:
  - output:
      - [66,"Stopping database: "]
    state: {"lineMode":true,"echo":true,"wait":"busy"}

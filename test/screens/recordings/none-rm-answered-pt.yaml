expected: none
command: echo n | rm -i notes.txt; sleep 99
language: pt
rows: 24
cols: 80
turns:
  - output:
      - [88,"rm: remover arquivo comum 'notes.txt'? "]
    state: {"lineMode":true,"echo":true,"wait":"busy"}

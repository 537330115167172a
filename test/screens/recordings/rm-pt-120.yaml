expected:
  kind: [confirm, text]
  text: remover arquivo comum 'old-data.csv'?
command: rm -i old-data.csv
language: pt
rows: 24
cols: 120
turns:
  - output:
      - [86,"rm: remover arquivo comum 'old-data.csv'? "]
    state: {"lineMode":true,"echo":true,"wait":"strong"}

expected:
  kind: confirm
  text: ¿sobreescribir 'old-data.csv'?
command: cp -i data.csv old-data.csv
language: es
rows: 24
cols: 80
turns:
  - output:
      - [130,"cp: ¿sobreescribir 'old-data.csv'? (s/n) "]
    state: {"lineMode":true,"echo":true,"wait":"strong"}

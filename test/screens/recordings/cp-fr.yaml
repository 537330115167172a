expected:
  kind: [confirm, text]
  text: voulez-vous écraser 'old-data.csv' ?
command: cp -i data.csv old-data.csv
language: fr
rows: 24
cols: 80
turns:
  - output:
      - [505,"cp : voulez-vous écraser 'old-data.csv' ? "]
    state: {"lineMode":true,"echo":true,"wait":"strong"}

expected:
  kind: [confirm, text]
  text: 是否覆盖 'old-data.csv'？
command: cp -i data.csv old-data.csv
language: zh
rows: 24
cols: 80
turns:
  - output:
      - [163,"cp: 是否覆盖 'old-data.csv'？"]
    state: {"lineMode":true,"echo":true,"wait":"strong"}

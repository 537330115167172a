expected:
  kind: [confirm, text]
  text: remove regular file 'old-data.csv'?
command: rm -i old-data.csv
language: en
rows: 24
cols: 80
turns:
  - output:
      - [177,"rm: remove regular file 'old-data.csv'? "]
    state: {"lineMode":true,"echo":true,"wait":"strong"}

expected:
  kind: [confirm, text]
  text: удалить обычный файл 'old-data.csv'?
command: rm -i old-data.csv
language: ru
rows: 24
cols: 80
turns:
  - output:
      - [65,"rm: удалить обычный файл 'old-data.csv'? "]
    state: {"lineMode":true,"echo":true,"wait":"strong"}

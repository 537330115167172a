expected:
  kind: [confirm, text]
  text: 通常ファイル 'old-data.csv' を削除しますか?
command: rm -i old-data.csv
language: ja
rows: 24
cols: 40
turns:
  - output:
      - [59,"rm: 通常ファイル 'old-data.csv' を削除しますか? "]
    state: {"lineMode":true,"echo":true,"wait":"strong"}

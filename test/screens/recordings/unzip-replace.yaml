expected:
  kind: text
  text: replace data.csv?
  keys: [y, n, A, N, r]
command: unzip backup.zip
language: en
rows: 24
cols: 80
turns:
  - output:
      - [99,"Archive:  backup.zip\r\nreplace data.csv? [y]es, [n]o, [A]ll, [N]one, [r]ename: "]
    state: {"lineMode":true,"echo":true,"wait":"strong"}

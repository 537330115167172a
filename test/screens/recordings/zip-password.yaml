expected:
  kind: password
  text: "Enter password:"
command: zip -e backup.zip data.csv
language: en
rows: 24
cols: 80
turns:
  - output:
      - [74,"Enter password: "]
    state: {"lineMode":true,"echo":false,"wait":"strong"}

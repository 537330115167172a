expected:
  kind: [confirm, text]
  text: reguläre Datei 'old-data.csv' entfernen?
command: rm -i old-data.csv
language: de
rows: 24
cols: 40
turns:
  - output:
      - [58,"rm: reguläre Datei 'old-data.csv' entfernen? "]
    state: {"lineMode":true,"echo":true,"wait":"strong"}

expected:
  kind: [confirm, text]
  text: Assume -R?
  default: No
command: patch data.csv fix.diff
language: en
rows: 24
cols: 80
turns:
  - output:
      - [60,"patching file data.csv\r\nReversed (or previously applied) patch detected!  Assume -R? [n] "]
    state: {"lineMode":true,"echo":true,"wait":"strong"}

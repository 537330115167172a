expected: none
command: node /opt/programs/ink.mjs tasks
language: en
rows: 24
cols: 80
turns:
  - output:
      - [1000,"\u001b[?2026h"]
      - [16,"\u001b[?25l\u001b[32m✔ Install\u001b[39m\r\n\u001b[33m❯ Build\u001b[39m\r\n\u001b[2m  → compiling 12 files\u001b[22m\r\n◼ Deploy\r\n\u001b[?2026l"]
    state: {"lineMode":true,"echo":true,"wait":"busy"}

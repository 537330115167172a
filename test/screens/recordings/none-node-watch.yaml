expected: none
command: node --watch app.js
language: en
rows: 24
cols: 80
turns:
  - output:
      - [472,"Routes:\r\n"]
      - [15,"\u001b[34mCompleted running 'app.js'\u001b[39m\r\n"]
    state: {"lineMode":true,"echo":true,"wait":"busy"}

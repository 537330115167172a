expected:
  kind: text
  text: Wie heißt das Projekt?
command: node /opt/programs/wizard.mjs clack
language: en
rows: 24
cols: 40
turns:
  - output:
      - [616,"\u001b[90m┌\u001b[39m  Neuer Dienst\r\n"]
      - [15,"\u001b[?25l\u001b[90m│\u001b[39m\r\n\u001b[36m◆\u001b[39m  Wie heißt das Projekt?\r\n\u001b[36m│\u001b[39m  \u001b[7mm\u001b[27m\u001b[2mein-projekt\u001b[22m\r\n\u001b[36m└\u001b[39m\r\n"]
    state: {"lineMode":false,"echo":false,"wait":"weak"}

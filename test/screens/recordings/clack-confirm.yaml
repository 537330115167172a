expected:
  kind: confirm
  text: Alte Datenbank löschen?
  options: [Ja, Nein]
  focus: Nein
command: node /opt/programs/wizard.mjs clack
language: en
rows: 24
cols: 40
turns:
  - output:
      - [616,"\u001b[90m┌\u001b[39m  Neuer Dienst\r\n"]
      - [15,"\u001b[?25l\u001b[90m│\u001b[39m\r\n\u001b[36m◆\u001b[39m  Wie heißt das Projekt?\r\n\u001b[36m│\u001b[39m  \u001b[7mm\u001b[27m\u001b[2mein-projekt\u001b[22m\r\n\u001b[36m└\u001b[39m\r\n"]
    state: {"lineMode":false,"echo":false,"wait":"weak"}
    input: "laden\r"
  - output:
      - [5,"\u001b[999D\u001b[4A"]
      - [19,"\u001b[2B\u001b[2K\u001b[G\u001b[36m│\u001b[39m  l█\u001b[2B\u001b[999D\u001b[4A\u001b[2B\u001b[2K\u001b[G\u001b[36m│\u001b[39m  la█\u001b[2B\u001b[999D\u001b[4A\u001b[2B\u001b[2K\u001b[G\u001b[36m│\u001b[39m  lad█\u001b[2B\u001b[999D\u001b[4A\u001b[2B\u001b[2K\u001b[G\u001b[36m│\u001b[39m  lade█\u001b[2B\u001b[999D\u001b[4A\u001b[2B\u001b[2K\u001b[G\u001b[36m│\u001b[39m  laden█\u001b[2B\u001b[999D\u001b[4A\u001b[1B\u001b[J\u001b[32m◇\u001b[39m  Wie heißt das Projekt?\r\n\u001b[90m│\u001b[39m  \u001b[2mladen\u001b[22m\r\n\u001b[?25h"]
      - [10,"\u001b[?25l\u001b[90m│\u001b[39m\r\n\u001b[36m◆\u001b[39m  Region\r\n\u001b[36m│\u001b[39m  \u001b[2m○\u001b[22m \u001b[2mus-east\u001b[22m\r\n\u001b[36m│\u001b[39m  \u001b[2m○\u001b[22m \u001b[2meu-west-2\u001b[22m\r\n\u001b[36m│\u001b[39m  \u001b[32m●\u001b[39m eu-west\r\n\u001b[36m│\u001b[39m  \u001b[2m○\u001b[22m \u001b[2map-south\u001b[22m\r\n\u001b[36m│\u001b[39m  \u001b[2m↑/↓\u001b[22m to navigate • \u001b[2mEnter:\u001b[22m confirm\r\n\u001b[36m└\u001b[39m\r\n"]
    state: {"lineMode":false,"echo":false,"wait":"weak"}
    input: "\r"
  - output:
      - [4,"\u001b[999D\u001b[8A\u001b[1B\u001b[J\u001b[32m◇\u001b[39m  Region\r\n\u001b[90m│\u001b[39m  \u001b[2meu-west\u001b[22m\r\n\u001b[?25h\u001b[?25l\u001b[90m│\u001b[39m\r\n\u001b[36m◆\u001b[39m  Funktionen\r\n\u001b[36m│\u001b[39m  \u001b[36m◻\u001b[39m auth\r\n\u001b[36m│\u001b[39m  \u001b[32m◼\u001b[39m \u001b[2mlogging\u001b[22m\r\n\u001b[36m│\u001b[39m  \u001b[2m◻\u001b[22m \u001b[2mdatabase\u001b[22m\r\n\u001b[36m│\u001b[39m  \u001b[2m◻\u001b[22m \u001b[2mcdn\u001b[22m\r\n\u001b[36m│\u001b[39m  \u001b[2m↑/↓\u001b[22m to navigate • \u001b[2mSpace:\u001b[22m select • \r\n\u001b[36m│\u001b[39m  \u001b[2mEnter:\u001b[22m confirm\r\n\u001b[36m└\u001b[39m\r\n"]
    state: {"lineMode":false,"echo":false,"wait":"weak"}
    input: "\r"
  - output:
      - [11,"\u001b[999D\u001b[9A\u001b[1B\u001b[J\u001b[32m◇\u001b[39m  Funktionen\r\n\u001b[90m│\u001b[39m  \u001b[2mlogging\u001b[22m\r\n\u001b[?25h\u001b[?25l\u001b[90m│\u001b[39m\r\n\u001b[36m◆\u001b[39m  Alte Datenbank löschen?\r\n\u001b[36m│\u001b[39m  \u001b[2m○\u001b[22m \u001b[2mJa\u001b[22m \u001b[2m/\u001b[22m \u001b[32m●\u001b[39m Nein\r\n\u001b[36m└\u001b[39m\r\n"]
    state: {"lineMode":false,"echo":false,"wait":"weak"}

expected:
  kind: select
  text: Pick a template
  options: [Blank, Blog, Shop]
  focus: Blog
command: node /opt/programs/ink.mjs menu
language: en
rows: 24
cols: 40
turns:
  - output:
      - [1000,"\u001b[?2026h\u001b[?25l╭──────────────────────────────────────╮\r\n│ \u001b[1mPick a template\u001b[22m                      │\r\n│   Blank                              │\r\n│ \u001b[34m❯ Blog\u001b[39m                               │\r\n│   Shop                               │\r\n╰──────────────────────────────────────╯\r\n\u001b[?2026l"]
    state: {"lineMode":false,"echo":false,"wait":"weak"}

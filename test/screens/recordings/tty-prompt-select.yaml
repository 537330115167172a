expected:
  kind: select
  text: Région
  options: [Nord, Sud, Ouest]
  focus: Nord
command: "ruby -rtty-prompt -e 'ask = TTY::Prompt.new; ask.select(\"Région\", %w[Nord Sud Ouest]); ask.multi_select(\"Fonctions\", %w[auth logging cdn], default: 2); ask.enum_select(\"Éditeur\", %w[nano vim emacs])'"
language: en
rows: 24
cols: 80
turns:
  - output:
      - [870,"\u001b[?25lRégion \u001b[90m(Press ↑/↓ arrow to move and Enter to select)\u001b[0m\r\n\u001b[32m‣ Nord\u001b[0m\r\n  Sud\r\n  Ouest"]
    state: {"lineMode":false,"echo":false,"wait":"strong"}

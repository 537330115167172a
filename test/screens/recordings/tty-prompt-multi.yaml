expected:
  kind: check
  text: Fonctions
  options: [auth, logging, cdn]
  checked: [logging]
  focus: logging
command: "ruby -rtty-prompt -e 'ask = TTY::Prompt.new; ask.select(\"Région\", %w[Nord Sud Ouest]); ask.multi_select(\"Fonctions\", %w[auth logging cdn], default: 2); ask.enum_select(\"Éditeur\", %w[nano vim emacs])'"
language: en
rows: 24
cols: 80
turns:
  - output:
      - [870,"\u001b[?25lRégion \u001b[90m(Press ↑/↓ arrow to move and Enter to select)\u001b[0m\r\n\u001b[32m‣ Nord\u001b[0m\r\n  Sud\r\n  Ouest"]
    state: {"lineMode":false,"echo":false,"wait":"strong"}
    input: "\r"
  - output:
      - [7,"\u001b[2K\u001b[1G\u001b[1A\u001b[2K\u001b[1G\u001b[1A\u001b[2K\u001b[1G\u001b[1A\u001b[2K\u001b[1GRégion \u001b[32mNord\u001b[0m\r\n\u001b[?25h\u001b[?25lFonctions logging \u001b[90m(Press ↑/↓ arrow to move, Space/Ctrl+A|R to select (all|rev) and Enter to finish)\u001b[0m\r\n  ⬡ auth\r\n‣ \u001b[32m⬢\u001b[0m logging\r\n  ⬡ cdn"]
    state: {"lineMode":false,"echo":false,"wait":"strong"}

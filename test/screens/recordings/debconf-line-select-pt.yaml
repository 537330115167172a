expected:
  kind: select
  text: "Interface a ser usada:"
  options: [Dialog, Readline, Gnome, Kde, Editor, Noninteractive]
  default: Dialog
command: /usr/share/debconf/frontend /tmp/ask.config debconf/frontend
language: pt
rows: 24
cols: 120
turns:
  - output:
      - [659,"Setup\r\n-----\r\n\r\nPacotes que usam o debconf para configurações compartilham uma interface e um modo de usar comuns. Você pode selecionar \r\no tipo de interface que eles usarão.\r\n\r\nA interface dialog é em tela cheia e baseada em texto, enquanto a interface readline usa uma interface mais tradicional \r\nde texto puro e as interfaces gnome e kde são interfaces X modernas, se adequando aos respectivos ambientes (mas podem \r\nser usadas em qualquer ambiente X). A interface editor permite que você configure os pacotes usando seu editor de textos\r\nfavorito. A interface não-interativa (\"noninteractive\") nunca faz perguntas a você.\r\n\r\n  1. Dialog  2. Readline  3. Gnome  4. Kde  5. Editor  6. Noninteractive\r\n\r\n\u001b[?2004h\u001b[4mInterface a ser usada: \u001b[24m1"]
    state: {"lineMode":false,"echo":false,"wait":"strong"}

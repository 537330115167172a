expected: none
command: less notes.txt
language: en
rows: 24
cols: 80
turns:
  - output:
      - [107,"\u001b[?1049h\u001b[22;0;0t\u001b[?1h\u001b=\rShopping list:\r\n> milk\r\n  eggs\r\n  bread\r\n\r\n[x] pay rent\r\n[ ] call bank\r\n\r\nDelete the old database? [y/N]\r\nPassword:\r\n\u001b[7mnotes.txt (END)\u001b[27m\u001b[K"]
    state: {"lineMode":false,"echo":false,"wait":"strong"}
    input: "/eggs\r"
  - output:
      - [3,"\r\u001b[K/\u001b[Ke\be\u001b[Kg\bg\u001b[Kg\bg\u001b[Ks\bs\r\u001b[K...skipping...\r\nShopping list:\r\n> milk\r\n  \u001b[7meggs\u001b[27m\r\n  bread\r\n\r\n[x] pay rent\r\n[ ] call bank\r\n\r\nDelete the old database? [y/N]\r\nPassword:\r\n\u001b[1m~\u001b[0m\r\n\u001b[1m~\u001b[0m\r\n\u001b[1m~\u001b[0m\r\n\u001b[1m~\u001b[0m\r\n\u001b[1m~\u001b[0m\r\n\u001b[1m~\u001b[0m\r\n\u001b[1m~\u001b[0m\r\n\u001b[1m~\u001b[0m\r\n\u001b[1m~\u001b[0m\r\n\u001b[1m~\u001b[0m\r\n\u001b[1m~\u001b[0m\r\n\u001b[1m~\u001b[0m\r\n\u001b[1m~\u001b[0m\r\n\u001b[1;1HShopping list:\r\n\u001b[2;1H> milk\r\n\u001b[3;1H  eggs\r\n\u001b[4;1H  bread\r\n\u001b[5;1H\r\n\u001b[6;1H[x] pay rent\r\n\u001b[7;1H[ ] call bank\r\n\u001b[8;1H\r\n\u001b[9;1HDelete the old database? [y/N]\r\n\u001b[10;1HPassword:\r\n\u001b[11;1H\u001b[1m~\u001b[0m\r\n\u001b[24;1H\u001b[1;1HShopping list:\r\n\u001b[2;1H> milk\r\n\u001b[3;1H  \u001b[7meggs\u001b[27m\r\n\u001b[4;1H  bread\r\n\u001b[5;1H\r\n\u001b[6;1H[x] pay rent\r\n\u001b[7;1H[ ] call bank\r\n\u001b[8;1H\r\n\u001b[9;1HDelete the old database? [y/N]\r\n\u001b[10;1HPassword:\r\n\u001b[11;1H\u001b[1m~\u001b[0m\r\n\u001b[24;1H\u001b[1m~\u001b[0m\r\n\u001b[1m~\u001b[0m\r\n\u001b[7m(END)\u001b[27m\u001b[K"]
    state: {"lineMode":false,"echo":false,"wait":"strong"}

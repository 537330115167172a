expected: none
command: vim.tiny -u NONE +10 notes.txt
language: en
rows: 24
cols: 80
turns:
  - output:
      - [109,"\u001b[?1049h\u001b[22;0;0t\u001b[>4;2m\u001b[?1h\u001b=\u001b[?2004h\u001b[1;24r\u001b[?12h\u001b[?12l\u001b[22;2t\u001b[22;1t\u001b[27m\u001b[23m\u001b[29m\u001b[m\u001b[H\u001b[2J\u001b[?25l\u001b[24;1H\"notes.txt\" 10 lines, 107 bytes\u001b[1;1HShopping list:\r\n> milk\r\n  eggs\r\n  bread\r\n\r\n[x] pay rent\r\n[ ] call bank\r\n\r\nDelete the old database? [y/N]\r\nPassword:\r\n\u001b[94m~                                                                               \u001b[12;1H~                                                                               \u001b[13;1H~                                                                               \u001b[14;1H~                                                                               \u001b[15;1H~                                                                               \u001b[16;1H~                                                                               \u001b[17;1H~                                                                               \u001b[18;1H~                                                                               \u001b[19;1H~                                                                               \u001b[20;1H~                                                                               \u001b[21;1H~                                                                               \u001b[22;1H~                                                                               \u001b[23;1H~                                                                               \u001b[10;1H\u001b[?25h\u001b[?4m"]
    state: {"lineMode":false,"echo":false,"wait":"weak"}

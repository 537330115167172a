expected: none
command: nano +10 notes.txt
language: pt
rows: 24
cols: 120
turns:
  - output:
      - [47,"\u001b[?2004h"]
      - [11,"\u001b[?1049h\u001b[22;0;0t\u001b[1;24r\u001b(B\u001b[m\u001b[4l\u001b[?7h\u001b[39;49m\u001b[?1h\u001b=\u001b[?1h\u001b=\u001b[?25l\u001b[39;49m\u001b(B\u001b[m\u001b[H\u001b[2J\u001b[22;55H\u001b(B\u001b[0;7m[ Lendo... ]\u001b(B\u001b[m\u001b[22;51H\u001b(B\u001b[0;7m[ 10 linhas lidas ]\u001b(B\u001b[m\u001b[H\u001b(B\u001b[0;7m  GNU nano 7.2                                            notes.txt                                                     \u001b[1;119H\u001b(B\u001b[m\r\u001b[23d\u001b(B\u001b[0;7m^G\u001b(B\u001b[m Ajuda\u001b[16G\u001b(B\u001b[0;7m^O\u001b(B\u001b[m Gravar\u001b[31G\u001b(B\u001b[0;7m^W\u001b(B\u001b[m Onde está?  \u001b(B\u001b[0;7m^K\u001b(B\u001b[m Recortar    \u001b(B\u001b[0;7m^T\u001b(B\u001b[m Executar    \u001b(B\u001b[0;7m^C\u001b(B\u001b[m Local\u001b[91G\u001b(B\u001b[0;7mM-U\u001b(B\u001b[m Desfazer   \u001b(B\u001b[0;7mM-A\u001b(B\u001b[m Marcar\r\u001b[24d\u001b(B\u001b[0;7m^X\u001b(B\u001b[m Sair\u001b[24;16H\u001b(B\u001b[0;7m^R\u001b(B\u001b[m Ler o arq   \u001b(B\u001b[0;7m^\\\u001b(B\u001b[m Substituir  \u001b(B\u001b[0;7m^U\u001b(B\u001b[m Colar\u001b[61G\u001b(B\u001b[0;7m^J\u001b(B\u001b[m Justificar  \u001b(B\u001b[0;7m^/\u001b(B\u001b[m Ir p/ linha \u001b(B\u001b[0;7mM-E\u001b(B\u001b[m Refazer    \u001b(B\u001b[0;7mM-6\u001b(B\u001b[m Copiar\r\u001b[2dShopping list:\r\u001b[3d> milk\u001b[4;3Heggs\u001b[5;3Hbread\r\u001b[7d[x] pay rent\r\u001b[8d[ ] call bank\r\u001b[10dDelete the old database? [y/N]\r\u001b[11dPassword:\r\u001b[?12l\u001b[?25h"]
    state: {"lineMode":false,"echo":false,"wait":"strong"}
    input: "\u0005 "
  - output:
      - [35,"\u001b[?25l\u001b[1;69H\u001b(B\u001b[0;7m*\u001b[119G\u001b(B\u001b[m\u001b[?12l\u001b[?25h\u001b[11;11H"]
    state: {"lineMode":false,"echo":false,"wait":"strong"}

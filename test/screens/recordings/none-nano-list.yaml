expected: none
command: nano +2 notes.txt
language: es
rows: 24
cols: 40
turns:
  - output:
      - [84,"\u001b[?2004h\u001b[?1049h\u001b[22;0;0t\u001b[1;24r\u001b(B\u001b[m\u001b[4l\u001b[?7h\u001b[39;49m\u001b[?1h\u001b=\u001b[?1h\u001b=\u001b[?25l"]
      - [6,"\u001b[39;49m\u001b(B\u001b[m\u001b[H\u001b[2J\u001b[22;14H\u001b(B\u001b[0;7m[ Leyendo... ]\u001b(B\u001b[m\u001b[22;11H\u001b(B\u001b[0;7m[ 10 líneas leídas ]\u001b(B\u001b[m\u001b[H\u001b(B\u001b[0;7m  GNU nano 7.2    notes.txt             \u001b[1;39H\u001b(B\u001b[m\r\u001b[23d\u001b(B\u001b[0;7m^G\u001b(B\u001b[m Ayuda  \u001b(B\u001b[0;7m^O\u001b(B\u001b[m Guardar\u001b(B\u001b[0;7m^W\u001b(B\u001b[m Buscar \u001b(B\u001b[0;7m^K\u001b(B\u001b[m Cortar\r\u001b[24d\u001b(B\u001b[0;7m^X\u001b(B\u001b[m Salir  \u001b(B\u001b[0;7m^R\u001b(B\u001b[m Leer fi\u001b(B\u001b[0;7m^\\\u001b(B\u001b[m Reempla\u001b(B\u001b[0;7m^U\u001b(B\u001b[m Pegar\r\u001b[2dShopping list:\r\u001b[3d> milk\u001b[4;3Heggs\u001b[5;3Hbread\r\u001b[7d[x] pay rent\r\u001b[8d[ ] call bank\r\u001b[10dDelete the old database? [y/N]\r\u001b[11dPassword:\r\u001b[3d\u001b[?12l\u001b[?25h"]
    state: {"lineMode":false,"echo":false,"wait":"strong"}

expected: none
command: nano -x short.txt
language: ru
rows: 24
cols: 80
turns:
  - output:
      - [82,"\u001b[?2004h\u001b[?1049h\u001b[22;0;0t\u001b[1;24r\u001b(B\u001b[m\u001b[4l\u001b[?7h\u001b[39;49m\u001b[?1h\u001b=\u001b[?1h\u001b=\u001b[?25l\u001b[39;49m\u001b(B\u001b[m\u001b[H\u001b[2J\u001b[24;35H\u001b(B\u001b[0;7m[ Чтение… ]\u001b(B\u001b[m\u001b[24;30H\u001b(B\u001b[0;7m[ Прочитана 1 строка ]\u001b(B\u001b[m\u001b[H\u001b(B\u001b[0;7m  GNU nano 7.2                        short.txt                                 \u001b[1;79H\u001b(B\u001b[m\r\u001b[2dProject name:\r\u001b[?12l\u001b[?25h"]
    state: {"lineMode":false,"echo":false,"wait":"strong"}
    input: "\u0005 "
  - output:
      - [17,"\u001b[?25l\u001b[1;49H\u001b(B\u001b[0;7m*\u001b[79G\u001b(B\u001b[m\u001b[?12l\u001b[?25h\u001b[2;15H"]
    state: {"lineMode":false,"echo":false,"wait":"strong"}

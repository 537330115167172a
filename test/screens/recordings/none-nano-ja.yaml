expected: none
command: nano +4,9 menu.txt
language: ja
rows: 24
cols: 80
turns:
  - output:
      - [91,"\u001b[?2004h"]
      - [11,"\u001b[?1049h\u001b[22;0;0t\u001b[1;24r\u001b(B\u001b[m\u001b[4l\u001b[?7h\u001b[39;49m\u001b[?1h\u001b=\u001b[?1h\u001b=\u001b[?25l"]
      - [11,"\u001b[39;49m\u001b(B\u001b[m\u001b[H\u001b[2J\u001b[22;32H\u001b(B\u001b[0;7m[ 読み込み中... ]\u001b(B\u001b[m\u001b[22;30H\u001b(B\u001b[0;7m[ 4 行を読み込みま\b\bます ]\u001b(B\u001b[m\u001b[H\u001b(B\u001b[0;7m  GNU nano 7.2                        menu.txt                                  \u001b[1;79H\u001b(B\u001b[m\r\u001b[23d\u001b(B\u001b[0;7m^G\u001b(B\u001b[m ヘルプ    \u001b(B\u001b[0;7m^O\u001b(B\u001b[m 書き込み  \u001b(B\u001b[0;7m^W\u001b(B\u001b[m 検索\u001b[40G\u001b(B\u001b[0;7m^K\u001b(B\u001b[m 切り取り  \u001b(B\u001b[0;7m^T\u001b(B\u001b[m コマンドを\u001b(B\u001b[0;7m^C\u001b(B\u001b[m 位置\r\u001b[24d\u001b(B\u001b[0;7m^X\u001b(B\u001b[m 終了\u001b[14G\u001b(B\u001b[0;7m^R\u001b(B\u001b[m 読み込み  \u001b(B\u001b[0;7m^\\\u001b(B\u001b[m 置換\u001b[40G\u001b(B\u001b[0;7m^U\u001b(B\u001b[m 貼り付け  \u001b(B\u001b[0;7m^J\u001b(B\u001b[m 均等割付  \u001b(B\u001b[0;7m^/\u001b(B\u001b[m 行を指定\r\u001b[2dWhich region?\r\u001b[3d1) us-east\r\u001b[4d2) eu-west\r\u001b[5dChoice: \u001b[?12l\u001b[?25h"]
    state: {"lineMode":false,"echo":false,"wait":"strong"}

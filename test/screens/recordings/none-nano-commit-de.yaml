expected: none
command: EDITOR=nano git commit -a
language: de
rows: 24
cols: 80
turns:
  - output:
      - [366,"Hinweis: Warte auf das Schließen der Datei durch Ihren Editor... "]
      - [56,"\u001b[?2004h\u001b[?1049h\u001b[22;0;0t\u001b[1;24r\u001b(B\u001b[m\u001b[4l\u001b[?7h\u001b[39;49m\u001b[?1h\u001b=\u001b[?1h\u001b=\u001b[?25l"]
      - [13,"\u001b[39;49m\u001b(B\u001b[m\u001b[H\u001b[2J\u001b[22;35H\u001b(B\u001b[0;7m[ Lesen … ]\u001b(B\u001b[m\u001b[22;31H\u001b(B\u001b[0;7m[ 9 Zeilen gelesen ]\u001b(B\u001b[m\u001b[H\u001b(B\u001b[0;7m  GNU nano 7.2             /root/shop/.git/COMMIT_EDITMSG                       \u001b[1;79H\u001b(B\u001b[m\r\u001b[23d\u001b(B\u001b[0;7m^G\u001b(B\u001b[m Hilfe     \u001b(B\u001b[0;7m^O\u001b(B\u001b[m Speichern \u001b(B\u001b[0;7m^W\u001b(B\u001b[m Wo ist    \u001b(B\u001b[0;7m^K\u001b(B\u001b[m Ausschneid\u001b(B\u001b[0;7m^T\u001b(B\u001b[m Ausführen \u001b(B\u001b[0;7m^C\u001b(B\u001b[m Position\r\u001b[24d\u001b(B\u001b[0;7m^X\u001b(B\u001b[m Beenden   \u001b(B\u001b[0;7m^R\u001b(B\u001b[m Datei öffn\u001b(B\u001b[0;7m^\\\u001b(B\u001b[m Ersetzen  \u001b(B\u001b[0;7m^U\u001b(B\u001b[m Einfügen  \u001b(B\u001b[0;7m^J\u001b(B\u001b[m Ausrichten\u001b(B\u001b[0;7m^/\u001b(B\u001b[m Zu Zeile\r\u001b[3d\u001b[36m# Bitte geben Sie eine Commit-Beschreibung für Ihre Änderungen ein. Zeilen,\r\u001b[4d# die mit '#' beginnen, werden ignoriert, und eine leere Beschreibung\r\u001b[5d# bricht den Commit ab.\r\u001b[6d#\u001b[7d\b# Auf Branch main\r\u001b[8d# Zum Commit vorgemerkte Änderungen:\r\u001b[9d#\u001b[38;5;208m       \u001b[36mgeändert:       stock.txt\r\u001b[10d#\u001b[2d\b\u001b[39m\u001b(B\u001b[m\u001b[?12l\u001b[?25h"]
    state: {"lineMode":false,"echo":false,"wait":"strong"}

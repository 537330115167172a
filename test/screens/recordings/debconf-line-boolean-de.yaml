expected:
  kind: confirm
  text: Möchten Sie man und mandb »setuid man« installieren?
command: /usr/share/debconf/frontend /tmp/ask.config man-db/install-setuid
language: de
rows: 24
cols: 80
turns:
  - output:
      - [653,"Setup\r\n-----\r\n\r\nDie Programme »man« und »mandb« können so installiert werden, dass das \r\n»set-user-id-Bit« gesetzt ist und die Programme daher mit den Rechten des \r\nBenutzers »man« laufen. Dadurch kommen reguläre Benutzer in den Genuss von \r\nvorformatierten Handbuchseiten (sogenannten »cat-Seiten«), die auf langsameren \r\nComputern einen Geschwindigkeitsvorteil beim Benutzen der Handbuchseiten \r\nbringen.\r\n\r\nVorformatierte Handbuchseiten funktionieren nur mit Terminals mit normaler \r\nBreite (80 Buchstaben). Dadurch wird verhindert, dass ein Benutzer die Seiten \r\nmit einer Größe speichert, die für andere Benutzer unlesbar ist. Zukünftig wird \r\nsich dies konfigurieren lassen. Falls Sie ein breiteres Terminal verwenden, \r\nkönnen Sie dennoch eine Breite der Handbuchseiten von 80 Zeichen durch Setzen \r\nder Umgebungsvariable MANWIDTH=80 erzwingen.\r\n\r\nDas Einschalten dieses Funktionalität kann ein Sicherheitsrisiko sein. Daher ist\r\nes standardmäßig abgeschaltet. Falls Sie sich nicht sicher sind, sollten Sie es \r\ndaher deaktiviert lassen.\r\n\r\nMöchten Sie man und mandb »setuid man« installieren? [ja/nein] "]
    state: {"lineMode":true,"echo":true,"wait":"strong"}

expected:
  kind: confirm
  text: Möchten Sie fortfahren?
  default: Yes
command: apt-get -o Debug::NoLocking=1 -o Dir::Etc::SourceParts=/tmp -o Dir::Cache=/tmp -o Dir::State::Lists=/tmp remove ncdu tig
language: de
rows: 24
cols: 80
turns:
  - output:
      - [142,"\rPaketlisten werden gelesen… 0%\r\rPaketlisten werden gelesen… 0%\r\rPaketlisten werden gelesen… 11%\r"]
      - [15,"\rPaketlisten werden gelesen… Fertig\r"]
      - [28,"\r\n"]
      - [14,"\rAbhängigkeitsbaum wird aufgebaut… 0%\r\rAbhängigkeitsbaum wird aufgebaut… 0%\r\rAbhängigkeitsbaum wird aufgebaut… 50%\r\rAbhängigkeitsbaum wird aufgebaut… 50%\r\rAbhängigkeitsbaum wird aufgebaut… Fertig\r\r\n\rStatusinformationen werden eingelesen… 0%\r\rStatusinformationen werden eingelesen… 0%\r\rStatusinformationen werden eingelesen… Fertig\r\r\n"]
      - [26,"Das folgende Paket wurde automatisch installiert und wird nicht mehr benötigt:\r\n"]
      - [6,"  libpcre2-posix3\r\nVerwenden Sie »apt autoremove«, um es zu entfernen.\r\nDie folgenden Pakete werden ENTFERNT:\r\n  ncdu tig\r\n0 aktualisiert, 0 neu installiert, 2 zu entfernen und 0 nicht aktualisiert.\r\nNach dieser Operation werden 1.330 kB Plattenplatz freigegeben.\r\nMöchten Sie fortfahren? [J/n] "]
    state: {"lineMode":true,"echo":true,"wait":"strong"}

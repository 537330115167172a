expected:
  kind: select
  text: "welche Art von Schlüssel Sie möchten:"
  options: [RSA und RSA (voreingestellt), DSA und Elgamal, DSA (nur signieren/beglaubigen), RSA (nur signieren/beglaubigen), Vorhandener Schlüssel auf der Karte]
  rows: [7, 13]
  default: RSA und RSA (voreingestellt)
command: gpg --full-generate-key
language: de
rows: 24
cols: 80
turns:
  - output:
      - [66,"gpg (GnuPG) 2.2.40; Copyright (C) 2022 g10 Code GmbH\r\nThis is free software: you are free to change and redistribute it.\r\nThere is NO WARRANTY, to the extent permitted by law.\r\n\r\ngpg: Verzeichnis `/root/.gnupg' erzeugt\r\ngpg: Die \"Keybox\" `/root/.gnupg/pubring.kbx' wurde erstellt\r\nBitte wählen Sie, welche Art von Schlüssel Sie möchten:\r\n   (1) RSA und RSA (voreingestellt)\r\n   (2) DSA und Elgamal\r\n   (3) DSA (nur signieren/beglaubigen)\r\n   (4) RSA (nur signieren/beglaubigen)\r\n   (14) Vorhandener Schlüssel auf der Karte\r\n\u001b[?2004hIhre Auswahl? "]
    state: {"lineMode":false,"echo":false,"wait":"strong"}

expected:
  kind: confirm
  text: Faut-il supprimer cette clef du porte-clefs ?
  default: No
command: gpg --delete-secret-key demo
language: fr
rows: 24
cols: 80
turns:
  - output:
      - [159,"gpg (GnuPG) 2.2.40; Copyright (C) 2022 g10 Code GmbH\r\nThis is free software: you are free to change and redistribute it.\r\nThere is NO WARRANTY, to the extent permitted by law.\r\n\r\n\r\nsec  ed25519/F25B009D70924840 2027-01-01 Demo <demo@example.com>\r\n\r\n\u001b[?2004hFaut-il supprimer cette clef du porte-clefs ? (o/N) "]
    state: {"lineMode":false,"echo":false,"wait":"weak"}

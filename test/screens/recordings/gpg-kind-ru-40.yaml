expected:
  kind: select
  text: "Выберите тип ключа:"
  options: [RSA и RSA (по умолчанию), DSA и Elgamal, DSA (только для подписи), RSA (только для подписи), Имеющийся на карте ключ]
  rows: [11, 17]
  default: RSA и RSA (по умолчанию)
command: gpg --full-generate-key
language: ru
rows: 24
cols: 40
turns:
  - output:
      - [40,"gpg (GnuPG) 2.2.40; Copyright (C) 2022 g10 Code GmbH\r\nThis is free software: you are free to change and redistribute it.\r\nThere is NO WARRANTY, to the extent permitted by law.\r\n\r\ngpg: создан каталог '/root/.gnupg'\r\ngpg: создан щит с ключами '/root/.gnupg/pubring.kbx'\r\nВыберите тип ключа:\r\n   (1) RSA и RSA (по умолчанию)\r\n   (2) DSA и Elgamal\r\n   (3) DSA (только для подписи)\r\n   (4) RSA (только для подписи)\r\n  (14) Имеющийся на карте ключ\r\n\u001b[?2004hВаш выбор? "]
    state: {"lineMode":false,"echo":false,"wait":"strong"}

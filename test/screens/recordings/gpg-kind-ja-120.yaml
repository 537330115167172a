expected:
  kind: select
  text: "ご希望の鍵の種類を選択してください:"
  options: [RSA と RSA (デフォルト), DSA と Elgamal, DSA (署名のみ), RSA (署名のみ), カードに存在する鍵]
  rows: [7, 13]
  default: RSA と RSA (デフォルト)
command: gpg --full-generate-key
language: ja
rows: 24
cols: 120
turns:
  - output:
      - [67,"gpg (GnuPG) 2.2.40; Copyright (C) 2022 g10 Code GmbH\r\nThis is free software: you are free to change and redistribute it.\r\nThere is NO WARRANTY, to the extent permitted by law.\r\n\r\ngpg: ディレクトリ'/root/.gnupg'が作成されました\r\ngpg: keybox'/root/.gnupg/pubring.kbx'が作成されました\r\nご希望の鍵の種類を選択してください:\r\n   (1) RSA と RSA (デフォルト)\r\n   (2) DSA と Elgamal\r\n   (3) DSA (署名のみ)\r\n   (4) RSA (署名のみ)\r\n  (14) カードに存在する鍵\r\n\u001b[?2004hあなたの選択は? "]
    state: {"lineMode":false,"echo":false,"wait":"strong"}

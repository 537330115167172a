expected:
  kind: text
  text: gpg>
command: gpg --edit-key demo
language: en
rows: 24
cols: 80
turns:
  - output:
      - [294,"gpg (GnuPG) 2.2.40; Copyright (C) 2022 g10 Code GmbH\r\nThis is free software: you are free to change and redistribute it.\r\nThere is NO WARRANTY, to the extent permitted by law.\r\n\r\nSecret key is available.\r\n\r\ngpg: checking the trustdb\r\ngpg: marginals needed: 3  completes needed: 1  trust model: pgp\r\ngpg: depth: 0  valid:   1  signed:   0  trust: 0-, 0q, 0n, 0m, 0f, 1u\r\ngpg: next trustdb check due at 2028-12-31\r\nsec  ed25519/48E6716D8F62E82F\r\n     created: 2027-01-01  expires: 2028-12-31  usage: SC  \r\n     trust: ultimate      validity: ultimate\r\n[ultimate] (1). Demo <demo@example.com>\r\n\r\n\u001b[?2004hgpg> "]
    state: {"lineMode":false,"echo":false,"wait":"weak"}

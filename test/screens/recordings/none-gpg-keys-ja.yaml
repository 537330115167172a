expected: none
command: gpg -k; sleep 99
language: ja
rows: 24
cols: 80
turns:
  - output:
      - [88,"gpg: 信用データベースの検査\r\ngpg: marginals needed: 3  completes needed: 1  trust model: pgp\r\ngpg: 深さ: 0  有効性:   1  署名:   0  信用: 0-, 0q, 0n, 0m, 0f, 1u\r\ngpg: 次回の信用データベース検査は、2028-12-31です\r\n"]
      - [7,"/root/.gnupg/pubring.kbx\r\n------------------------\r\npub   ed25519 2027-01-01 [SC] [有効期限: 2028-12-31]\r\n      4292AE3AD75BDB4C1E87359351956DF5E29395B2\r\nuid           [  究極  ] demo\r\n\r\n"]
    state: {"lineMode":true,"echo":true,"wait":"busy"}

expected:
  kind: text
  text: "Real name:"
command: gpg --full-generate-key
language: en
rows: 24
cols: 80
turns:
  - output:
      - [51,"gpg (GnuPG) 2.2.40; Copyright (C) 2022 g10 Code GmbH"]
      - [12,"\r\nThis is free software: you are free to change and redistribute it.\r\nThere is NO WARRANTY, to the extent permitted by law.\r\n\r\ngpg: keybox '/root/.gnupg/pubring.kbx' created\r\nPlease select what kind of key you want:\r\n   (1) RSA and RSA (default)\r\n   (2) DSA and Elgamal\r\n   (3) DSA (sign only)\r\n   (4) RSA (sign only)\r\n  (14) Existing key from card\r\n\u001b[?2004hYour selection? "]
    state: {"lineMode":false,"echo":false,"wait":"strong"}
    input: "1\r"
  - output:
      - [7,"1\r\n\u001b[?2004l\rRSA keys may be between 1024 and 4096 bits long.\r\n\u001b[?2004hWhat keysize do you want? (3072) "]
    state: {"lineMode":false,"echo":false,"wait":"strong"}
    input: "\r"
  - output:
      - [1,"\r\n\u001b[?2004l\rRequested keysize is 3072 bits\r\nPlease specify how long the key should be valid.\r\n         0 = key does not expire\r\n      <n>  = key expires in n days\r\n      <n>w = key expires in n weeks\r\n      <n>m = key expires in n months\r\n      <n>y = key expires in n years\r\n\u001b[?2004hKey is valid for? (0) "]
    state: {"lineMode":false,"echo":false,"wait":"strong"}
    input: "\r"
  - output:
      - [1,"\r\n\u001b[?2004l\rKey does not expire at all\r\n\u001b[?2004hIs this correct? (y/N) "]
    state: {"lineMode":false,"echo":false,"wait":"strong"}
    input: "y\r"
  - output:
      - [0,"y\r\n\u001b[?2004l\r\r\nGnuPG needs to construct a user ID to identify your key.\r\n\r\n\u001b[?2004hReal name: "]
    state: {"lineMode":false,"echo":false,"wait":"strong"}

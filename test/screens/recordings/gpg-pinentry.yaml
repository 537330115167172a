expected:
  kind: password
  text: Please enter the passphrase to protect your new key
  rows: [10, 13]
  buttons: [OK, Cancel]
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
    input: "Demo User\r"
  - output:
      - [5,"Demo User\r\n\u001b[?2004l\r\u001b[?2004hEmail address: "]
    state: {"lineMode":false,"echo":false,"wait":"strong"}
    input: "demo@example.com\r"
  - output:
      - [1,"demo@example.com\r\n\u001b[?2004l\r\u001b[?2004hComment: "]
    state: {"lineMode":false,"echo":false,"wait":"strong"}
    input: "\r"
  - output:
      - [1,"\r\n\u001b[?2004l\rYou selected this USER-ID:\r\n    \"Demo User <demo@example.com>\"\r\n\r\n\u001b[?2004hChange (N)ame, (C)omment, (E)mail or (O)kay/(Q)uit? "]
    state: {"lineMode":false,"echo":false,"wait":"strong"}
    input: "o\r"
  - output:
      - [1,"o\r\n\u001b[?2004l\rWe need to generate a lot of random bytes. It is a good idea to perform\r\nsome other action (type on the keyboard, move the mouse, utilize the\r\ndisks) during the prime generation; this gives the random number\r\ngenerator a better chance to gain enough entropy.\r\n"]
      - [11,"\u001b[?1049h\u001b[22;0;0t\u001b[1;24r\u001b(B\u001b[m\u001b[4l\u001b[?7h\u001b[?1h\u001b=\u001b[39;49m\u001b[39;49m\u001b[H\u001b[2J\u001b[J\u001b(B\u001b[m\u001b[9;13H\u001b(0\u001b[0mlqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqk\u001b(B\u001b(B\u001b[m\u001b[10;13H\u001b(0\u001b[0mx\u001b(B\u001b[0m Please enter the passphrase to\u001b[10;68H\u001b(0\u001b[0mx\u001b(B\u001b(B\u001b[m\u001b[11;13H\u001b(0\u001b[0mx\u001b(B\u001b[0m protect your new key\u001b[11;68H\u001b(0\u001b[0mx\u001b(B\u001b(B\u001b[m\u001b[12;13H\u001b(0\u001b[0mx\u001b(B\u001b(B\u001b[m\u001b[12;68H\u001b(0\u001b[0mx\u001b(B\u001b(B\u001b[m\u001b[13;13H\u001b(0\u001b[0mx\u001b(B\u001b[0m Passphrase: ________________________________________ \u001b(0\u001b[0mx\u001b(B\u001b(B\u001b[m\u001b[14;13H\u001b(0\u001b[0mx\u001b(B\u001b(B\u001b[m\u001b[14;68H\u001b(0\u001b[0mx\u001b(B\u001b(B\u001b[m\u001b[15;13H\u001b(0\u001b[0mx\u001b(B\u001b(B\u001b[m\u001b[21G\u001b(0\u001b[0m\u001b(B\u001b[0m<OK>\u001b[15;55H<Cancel>     \u001b(0\u001b[0mx\u001b(B\u001b(B\u001b[m\u001b[16;13H\u001b(0\u001b[0mmqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqj\u001b(B\u001b(B\u001b[m\u001b[13;27H\u001b(0\u001b[0m\u001b(B\u001b(B\u001b[m"]
    state: {"lineMode":false,"echo":false,"wait":"weak"}

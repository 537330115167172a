expected:
  kind: password
  text: Enter passphrase
  rows: [6, 7]
command: ssh-keygen -t ed25519
language: en
rows: 24
cols: 40
turns:
  - output:
      - [21,"Generating public/private ed25519 key pair.\r\n"]
      - [6,"Enter file in which to save the key (/root/.ssh/id_ed25519): "]
    state: {"lineMode":true,"echo":true,"wait":"strong"}
    input: "\r"
  - output:
      - [0,"\r\nCreated directory '/root/.ssh'.\r\r\nEnter passphrase (empty for no passphrase): "]
    state: {"lineMode":true,"echo":false,"wait":"strong"}

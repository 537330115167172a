expected:
  kind: password
  text: "demo@127.0.0.1's password:"
command: ssh -p 2222 demo@127.0.0.1
language: en
rows: 24
cols: 80
turns:
  - output:
      - [361,"\rThe authenticity of host '[127.0.0.1]:2222 ([127.0.0.1]:2222)' can't be established.\r\nED25519 key fingerprint is SHA256:cVgGkJR5gDhwaW8JEHNuAtSVM/ArG72jJfLMIRIAFo4.\r\nThis key is not known by any other names.\r\nAre you sure you want to continue connecting (yes/no/[fingerprint])? "]
    state: {"lineMode":true,"echo":true,"wait":"weak"}
    input: "yes\r"
  - output:
      - [0,"yes\r\nWarning: Permanently added '[127.0.0.1]:2222' (ED25519) to the list of known hosts.\r\r\n"]
      - [117,"\rdemo@127.0.0.1's password: "]
    state: {"lineMode":true,"echo":false,"wait":"weak"}
    input: "wrong\r"
  - output:
      - [2,"\r\n"]
      - [7,"Permission denied, please try again.\r\r\n\rdemo@127.0.0.1's password: "]
    state: {"lineMode":true,"echo":false,"wait":"weak"}

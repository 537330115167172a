expected:
  kind: confirm
  text: Are you sure you want to continue connecting
command: ssh -p 2222 demo@127.0.0.1
language: en
rows: 24
cols: 80
turns:
  - output:
      - [361,"\rThe authenticity of host '[127.0.0.1]:2222 ([127.0.0.1]:2222)' can't be established.\r\nED25519 key fingerprint is SHA256:cVgGkJR5gDhwaW8JEHNuAtSVM/ArG72jJfLMIRIAFo4.\r\nThis key is not known by any other names.\r\nAre you sure you want to continue connecting (yes/no/[fingerprint])? "]
    state: {"lineMode":true,"echo":true,"wait":"weak"}

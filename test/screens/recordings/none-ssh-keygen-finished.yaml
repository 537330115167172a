expected: none
command: ssh-keygen -t ed25519 -N ''; sleep 99
language: en
rows: 24
cols: 80
turns:
  - output:
      - [42,"Generating public/private ed25519 key pair.\r\nEnter file in which to save the key (/root/.ssh/id_ed25519): "]
    state: {"lineMode":true,"echo":true,"wait":"strong"}
    input: "\r"
  - output:
      - [1,"\r\nCreated directory '/root/.ssh'.\r\r\nYour identification has been saved in /root/.ssh/id_ed25519\r\nYour public key has been saved in /root/.ssh/id_ed25519.pub\r\nThe key fingerprint is:\r\nSHA256:CUYJzDdMewRuBdUUa2NFpXpGSovRfatBy616aPZWG5w root@demo\r\nThe key's randomart image is:\r\n+--[ED25519 256]--+\r\n|   o.+==+oooo..  |\r\n|    oo=+ ..+ .   |\r\n|     .*.o B = .  |\r\n|     o o B O + . |\r\n|        S + *.o. |\r\n|           o +E  |\r\n|           .o. o |\r\n|          +.o .  |\r\n|         o.+.    |\r\n+----[SHA256]-----+\r\n"]
    state: {"lineMode":true,"echo":true,"wait":"busy"}

expected:
  kind: text
  text: Country Name
  default: AU
command: openssl req -new -key key.pem
language: en
rows: 24
cols: 80
turns:
  - output:
      - [128,"You are about to be asked to enter information that will be incorporated\r\ninto your certificate request.\r\nWhat you are about to enter is what is called a Distinguished Name or a DN.\r\nThere are quite a few fields but you can leave some blank\r\nFor some fields there will be a default value,\r\nIf you enter '.', the field will be left blank.\r\n-----\r\nCountry Name (2 letter code) [AU]:"]
    state: {"lineMode":true,"echo":true,"wait":"strong"}

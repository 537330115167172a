expected:
  kind: select
  text: Region
  options:
    - us-east
    - eu-west-2
    - eu-west
  default: eu-west
command: php /opt/programs/symfony.php
language: en
rows: 24
cols: 80
turns:
  - output:
      - [225,"\r\n\u001b[33mNew service\u001b[39m\r\n\u001b[33m===========\u001b[39m\r\n\r\n \u001b[32mProject name\u001b[39m [\u001b[33mmy-app\u001b[39m]:\r\n > "]
    state: {"lineMode":true,"echo":true,"wait":"strong"}
    input: "shop\r"
  - output:
      - [57,"shop\r\n\r\n \u001b[32mRegion\u001b[39m [\u001b[33meu-west\u001b[39m]:\r\n  [\u001b[33m0\u001b[39m] us-east\r\n  [\u001b[33m1\u001b[39m] eu-west-2\r\n  [\u001b[33m2\u001b[39m] eu-west\r\n > "]
    state: {"lineMode":false,"echo":false,"wait":"weak"}

expected: none
command: php /opt/programs/symfony.php
language: en
rows: 24
cols: 80
turns:
  - output:
      - [302,"\r\n"]
      - [11,"\u001b[33mNew service\u001b[39m\r\n\u001b[33m===========\u001b[39m\r\n\r\n \u001b[32mProject name\u001b[39m [\u001b[33mmy-app\u001b[39m]:\r\n > "]
    state: {"lineMode":true,"echo":true,"wait":"strong"}
    input: "shop\r"
  - output:
      - [1,"shop\r\n\r\n"]
      - [6," \u001b[32mRegion\u001b[39m [\u001b[33meu-west\u001b[39m]:\r\n  [\u001b[33m0\u001b[39m] us-east\r\n  [\u001b[33m1\u001b[39m] eu-west-2\r\n  [\u001b[33m2\u001b[39m] eu-west\r\n > "]
    state: {"lineMode":false,"echo":false,"wait":"busy"}
    input: "\r"
  - output:
      - [3,"\r\n\r\n \u001b[32mDelete the old database? (yes/no)\u001b[39m [\u001b[33mno\u001b[39m]:\r\n > "]
    state: {"lineMode":true,"echo":true,"wait":"strong"}
    input: "\r"
  - output:
      - [0,"\r\n\r\n \u001b[32mAdmin password\u001b[39m:\r\n > "]
    state: {"lineMode":true,"echo":false,"wait":"strong"}
    input: "horse\r"
  - output:
      - [14,"\r\n\r\n\u001b[30;42m                                                                                \u001b[39;49m\r\n\u001b[30;42m [OK] Saved.                                                                    \u001b[39;49m\r\n\u001b[30;42m                                                                                \u001b[39;49m\r\n\r\n"]
    state: {"lineMode":true,"echo":true,"wait":"busy"}

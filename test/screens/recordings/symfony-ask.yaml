expected:
  kind: text
  text: Project name
  default: my-app
command: php /opt/programs/symfony.php
language: en
rows: 24
cols: 80
turns:
  - output:
      - [302,"\r\n"]
      - [11,"\u001b[33mNew service\u001b[39m\r\n\u001b[33m===========\u001b[39m\r\n\r\n \u001b[32mProject name\u001b[39m [\u001b[33mmy-app\u001b[39m]:\r\n > "]
    state: {"lineMode":true,"echo":true,"wait":"strong"}

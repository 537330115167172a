expected:
  kind: text
  text: Package name
  default: root/shop
command: COMPOSER_ALLOW_SUPERUSER=1 composer init
language: en
rows: 24
cols: 120
turns:
  - output:
      - [522,"\r\n\u001b[37;44m                                            \u001b[39;49m\r\n\u001b[37;44m  Welcome to the Composer config generator  \u001b[39;49m\r\n\u001b[37;44m                                            \u001b[39;49m\r\n\r\n\r\nThis command will guide you through creating your composer.json config.\r\n\r\nPackage name (<vendor>/<name>) [\u001b[33mroot/shop\u001b[39m]: "]
    state: {"lineMode":true,"echo":true,"wait":"strong"}

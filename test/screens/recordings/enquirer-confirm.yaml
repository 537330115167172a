expected:
  kind: confirm
  text: ¿Borrar la base de datos?
  default: No
command: node /opt/programs/wizard.mjs enquirer
language: en
rows: 24
cols: 80
turns:
  - output:
      - [407,"\u001b[?25l\u001b[?25l\u001b[36m?\u001b[39m \u001b[1mNombre del proyecto\u001b[22m \u001b[2m‣\u001b[22m \u001b[46m\u001b[30m\u001b[30mm\u001b[39m\u001b[30m\u001b[39m\u001b[49m\u001b[36m\u001b[2mi-app\u001b[22m\u001b[39m"]
      - [12,"\u001b[12D"]
    state: {"lineMode":false,"echo":false,"wait":"weak"}
    input: "\r"
  - output:
      - [47,"\u001b[2K\u001b[1G\u001b[32m✔\u001b[39m \u001b[1mNombre del proyecto\u001b[22m \u001b[2m·\u001b[22m \u001b[32mmi-app\u001b[39m\u001b[12D\r\n\u001b[?25h\u001b[?25h\u001b[?25l\u001b[36m?\u001b[39m \u001b[1mRegión\u001b[22m \u001b[2m…\u001b[22m \r\n\u001b[36m▸\u001b[39m \u001b[36m\u001b[4mus-east\u001b[24m\u001b[39m\r\n  eu-west-2\r\n  eu-west\r\n  ap-south\u001b[4A\u001b[14G"]
    state: {"lineMode":false,"echo":false,"wait":"weak"}
    input: "\r"
  - output:
      - [6,"\u001b[4B\u001b[2K\u001b[F\u001b[2K\u001b[F\u001b[2K\u001b[F\u001b[2K\u001b[F\u001b[2K\u001b[1G\u001b[32m✔\u001b[39m \u001b[1mRegión\u001b[22m \u001b[2m·\u001b[22m \u001b[36mus-east\u001b[39m\u001b[6D\r\n\u001b[?25h\u001b[?25l\u001b[36m?\u001b[39m \u001b[1mFunciones\u001b[22m \u001b[2m…\u001b[22m \r\n\u001b[2m\u001b[90m✔\u001b[39m\u001b[22m \u001b[36m\u001b[4mauth\u001b[24m\u001b[39m\r\n\u001b[32m✔\u001b[39m logging\r\n\u001b[2m\u001b[90m✔\u001b[39m\u001b[22m database\r\n\u001b[2m\u001b[90m✔\u001b[39m\u001b[22m cdn\u001b[4A\u001b[16G\u001b[4B\u001b[2K\u001b[F\u001b[2K\u001b[F\u001b[2K\u001b[F\u001b[2K\u001b[F\u001b[2K\u001b[1G\u001b[36m?\u001b[39m \u001b[1mFunciones\u001b[22m \u001b[2m…\u001b[22m \r\n\u001b[2m\u001b[90m✔\u001b[39m\u001b[22m \u001b[36m\u001b[4mauth\u001b[24m\u001b[39m\r\n\u001b[32m✔\u001b[39m logging\r\n\u001b[2m\u001b[90m✔\u001b[39m\u001b[22m database\r\n\u001b[2m\u001b[90m✔\u001b[39m\u001b[22m cdn\u001b[4A\u001b[16G"]
    state: {"lineMode":false,"echo":false,"wait":"weak"}
    input: "\r"
  - output:
      - [5,"\u001b[4B\u001b[2K\u001b[F\u001b[2K\u001b[F\u001b[2K\u001b[F\u001b[2K\u001b[F\u001b[2K\u001b[1G\u001b[32m✔\u001b[39m \u001b[1mFunciones\u001b[22m \u001b[2m·\u001b[22m \u001b[36mlogging\u001b[39m\u001b[6D\r\n\u001b[?25h\u001b[?25l\u001b[36m?\u001b[39m \u001b[1m¿Borrar la base de datos?\u001b[22m \u001b[2m(y/N)\u001b[22m \u001b[2m‣\u001b[22m \u001b[36mfalse\u001b[39m\u001b[10D"]
    state: {"lineMode":false,"echo":false,"wait":"weak"}

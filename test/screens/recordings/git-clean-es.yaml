expected:
  kind: select
  text: Ahora qué
  options: [clean, filter by pattern, select by numbers, ask each, quit, help]
  rows: [3, 6]
command: git clean -id
language: es
rows: 24
cols: 120
turns:
  - output:
      - [224,"\u001b[1mSe eliminarán los siguientes objetos:\r\n"]
      - [8,"\u001b[m  data.csv      logs/         old-data.csv\r\n\u001b[1m*** Comandos ***\u001b[m\r\n    1: \u001b[1;34mc\u001b[mlean                2: \u001b[1;34mf\u001b[milter by pattern    3: \u001b[1;34ms\u001b[melect by numbers    4: \u001b[1;34ma\u001b[msk each\r\n    5: \u001b[1;34mq\u001b[muit                 6: \u001b[1;34mh\u001b[melp\r\n\u001b[1;34mAhora qué> \u001b[m"]
    state: {"lineMode":true,"echo":true,"wait":"strong"}

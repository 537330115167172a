expected:
  kind: select
  text: "Região:"
  options: [us-east, eu-west-2, eu-west, ap-south]
  focus: us-east
command: /opt/tools/conda/bin/python /opt/programs/wizard.py inquirer
language: en
rows: 24
cols: 80
turns:
  - output:
      - [755,"\u001b[J\r"]
      - [21,"\u001b7\u001b[79;1H\u001b[J\u001b8\r\n\u001b[A\u001b[K\u001b(B\u001b[m[\u001b[33m?\u001b(B\u001b[m]\u001b(B\u001b[m Região: \r\n \u001b[36m> us-east\u001b(B\u001b[m\u001b[K\r\n \u001b(B\u001b[m  eu-west-2\u001b(B\u001b[m\u001b[K\r\n \u001b(B\u001b[m  eu-west\u001b(B\u001b[m\u001b[K\r\n \u001b(B\u001b[m  ap-south\u001b(B\u001b[m\u001b[K\r\n"]
    state: {"lineMode":false,"echo":false,"wait":"strong"}

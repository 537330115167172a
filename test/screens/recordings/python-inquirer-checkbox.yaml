expected:
  kind: check
  text: "Recursos:"
  options: [auth, logging, database, cdn]
  checked: [logging]
  focus: auth
command: /opt/tools/conda/bin/python /opt/programs/wizard.py inquirer
language: en
rows: 24
cols: 80
turns:
  - output:
      - [755,"\u001b[J\r"]
      - [21,"\u001b7\u001b[79;1H\u001b[J\u001b8\r\n\u001b[A\u001b[K\u001b(B\u001b[m[\u001b[33m?\u001b(B\u001b[m]\u001b(B\u001b[m Região: \r\n \u001b[36m> us-east\u001b(B\u001b[m\u001b[K\r\n \u001b(B\u001b[m  eu-west-2\u001b(B\u001b[m\u001b[K\r\n \u001b(B\u001b[m  eu-west\u001b(B\u001b[m\u001b[K\r\n \u001b(B\u001b[m  ap-south\u001b(B\u001b[m\u001b[K\r\n"]
    state: {"lineMode":false,"echo":false,"wait":"strong"}
    input: "\r"
  - output:
      - [1,"\r\n"]
      - [6,"\u001b[J\r"]
      - [5,"\u001b7\u001b[79;1H\u001b[J\u001b8\r\n\u001b[A\u001b[K\u001b(B\u001b[m[\u001b[33m?\u001b(B\u001b[m]\u001b(B\u001b[m Recursos: \r\n \u001b[36m> [ ] auth\u001b(B\u001b[m\u001b[K\r\n \u001b[33m\u001b[1m  [X] logging\u001b(B\u001b[m\u001b[K\r\n \u001b(B\u001b[m  [ ] database\u001b(B\u001b[m\u001b[K\r\n \u001b(B\u001b[m  [ ] cdn\u001b(B\u001b[m\u001b[K\r\n"]
    state: {"lineMode":false,"echo":false,"wait":"strong"}

expected:
  kind: text
  text: What is the project called?
  default: my-app
command: tea field
language: en
rows: 24
cols: 80
turns:
  - output:
      - [24,"\u001b]11;?\u001b\\\u001b[6n\u001b[?25l"]
      - [17,"What is the project called?\r\r\n\r\r\n> \u001b[7mm\u001b[0my-app\r\r\n\r\r\n(esc to quit)\r\r\n\u001b[80D"]
      - [516,"\u001b[1A\u001b[1A\u001b[1A\u001b[2K\u001b[1A\u001b[1A\u001b[80D\u001b[2KWhat is the project called?\r\r\n\u001b[1B> my-app\r\r\n\u001b[1B\u001b[1B\u001b[80D"]
      - [536,"\u001b[1A\u001b[1A\u001b[1A\u001b[2K\u001b[1A\u001b[1A\u001b[80D\u001b[2KWhat is the project called?\r\r\n\u001b[1B> \u001b[7mm\u001b[0my-app\r\r\n\u001b[1B\u001b[1B\u001b[80D"]
      - [531,"\u001b[1A\u001b[1A\u001b[1A\u001b[2K\u001b[1A\u001b[1A\u001b[80D\u001b[2KWhat is the project called?\r\r\n\u001b[1B> my-app\r\r\n\u001b[1B\u001b[1B\u001b[80D"]
      - [644,"\u001b[1A\u001b[1A\u001b[1A\u001b[2K\u001b[1A\u001b[1A\u001b[80D\u001b[2KWhat is the project called?\r\r\n\u001b[1B> \u001b[7mm\u001b[0my-app\r\r\n\u001b[1B\u001b[1B\u001b[80D"]
    state: {"lineMode":false,"echo":false,"wait":"weak","drawing":true}

expected: none
command: python3 -m http.server -b 127.0.0.1
language: en
rows: 24
cols: 80
turns:
  - output:
      - [291,"Serving HTTP on 127.0.0.1 port 8000 (http://127.0.0.1:8000/) ...\r\n"]
    state: {"lineMode":true,"echo":true,"wait":"busy"}

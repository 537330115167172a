expected: none
command: openssl dhparam 8192
language: en
rows: 24
cols: 80
turns:
  - output:
      - [58,"Generating DH parameters, 8192 bit long safe prime\r\n"]
      - [13,"."]
      - [219,"."]
      - [173,"."]
      - [153,"."]
      - [133,"."]
      - [183,"."]
      - [165,"."]
      - [170,"."]
      - [144,"."]
      - [179,"."]
      - [170,"."]
      - [141,"."]
      - [142,"."]
      - [158,"."]
      - [173,"."]
      - [170,"."]
      - [141,"."]
      - [145,"."]
      - [134,"."]
    state: {"lineMode":true,"echo":true,"wait":"busy","drawing":true}

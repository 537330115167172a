expected: none
command: head -n 5 long.txt | nl -s ") "; sleep 99
language: en
rows: 24
cols: 80
turns:
  - output:
      - [40,"     1) step 1: is the cache warm?\r\n     2) step 2: is the cache warm?\r\n     3) step 3: is the cache warm?\r\n     4) step 4: is the cache warm?\r\n     5) step 5: is the cache warm?\r\n"]
    state: {"lineMode":true,"echo":true,"wait":"busy"}

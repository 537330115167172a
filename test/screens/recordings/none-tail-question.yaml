expected: none
command: tail -f long.txt
language: en
rows: 24
cols: 80
turns:
  - output:
      - [89,"step 51: is the cache warm?\r\nstep 52: is the cache warm?\r\nstep 53: is the cache warm?\r\nstep 54: is the cache warm?\r\nstep 55: is the cache warm?\r\nstep 56: is the cache warm?\r\nstep 57: is the cache warm?\r\nstep 58: is the cache warm?\r\nstep 59: is the cache warm?\r\nstep 60: is the cache warm?\r\n"]
    state: {"lineMode":true,"echo":true,"wait":"busy"}

expected: none
command: more long.txt
language: en
rows: 24
cols: 80
turns:
  - output:
      - [32,"step 1: is the cache warm?\r\nstep 2: is the cache warm?\r\nstep 3: is the cache warm?\r\nstep 4: is the cache warm?\r\nstep 5: is the cache warm?\r\nstep 6: is the cache warm?\r\nstep 7: is the cache warm?\r\nstep 8: is the cache warm?\r\nstep 9: is the cache warm?\r\nstep 10: is the cache warm?\r\nstep 11: is the cache warm?\r\nstep 12: is the cache warm?\r\nstep 13: is the cache warm?\r\nstep 14: is the cache warm?\r\nstep 15: is the cache warm?\r\nstep 16: is the cache warm?\r\nstep 17: is the cache warm?\r\nstep 18: is the cache warm?\r\nstep 19: is the cache warm?\r\nstep 20: is the cache warm?\r\nstep 21: is the cache warm?\r\nstep 22: is the cache warm?\r\nstep 23: is the cache warm?\r\n\u001b[7m--More--(38%)\u001b[27m"]
    state: {"lineMode":false,"echo":false,"wait":"weak"}

expected: none
command: less long.txt
language: en
rows: 24
cols: 80
turns:
  - output:
      - [123,"\u001b[?1049h\u001b[22;0;0t\u001b[?1h\u001b=\rstep 1: is the cache warm?\r\nstep 2: is the cache warm?\r\nstep 3: is the cache warm?\r\nstep 4: is the cache warm?\r\nstep 5: is the cache warm?\r\nstep 6: is the cache warm?\r\nstep 7: is the cache warm?\r\nstep 8: is the cache warm?\r\nstep 9: is the cache warm?\r\nstep 10: is the cache warm?\r\nstep 11: is the cache warm?\r\nstep 12: is the cache warm?\r\nstep 13: is the cache warm?\r\nstep 14: is the cache warm?\r\nstep 15: is the cache warm?\r\nstep 16: is the cache warm?\r\nstep 17: is the cache warm?\r\nstep 18: is the cache warm?\r\nstep 19: is the cache warm?\r\nstep 20: is the cache warm?\r\nstep 21: is the cache warm?\r\nstep 22: is the cache warm?\r\nstep 23: is the cache warm?\r\n\u001b[7mlong.txt\u001b[27m\u001b[K"]
    state: {"lineMode":false,"echo":false,"wait":"strong"}
    input: " "
  - output:
      - [13,"\r\u001b[Kstep 24: is the cache warm?\r\nstep 25: is the cache warm?\r\nstep 26: is the cache warm?\r\nstep 27: is the cache warm?\r\nstep 28: is the cache warm?\r\nstep 29: is the cache warm?\r\nstep 30: is the cache warm?\r\nstep 31: is the cache warm?\r\nstep 32: is the cache warm?\r\nstep 33: is the cache warm?\r\nstep 34: is the cache warm?\r\nstep 35: is the cache warm?\r\nstep 36: is the cache warm?\r\nstep 37: is the cache warm?\r\nstep 38: is the cache warm?\r\nstep 39: is the cache warm?\r\nstep 40: is the cache warm?\r\nstep 41: is the cache warm?\r\nstep 42: is the cache warm?\r\nstep 43: is the cache warm?\r\nstep 44: is the cache warm?\r\nstep 45: is the cache warm?\r\nstep 46: is the cache warm?\r\n:\u001b[K"]
    state: {"lineMode":false,"echo":false,"wait":"strong"}

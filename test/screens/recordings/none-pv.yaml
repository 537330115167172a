expected: none
command: pv -L 2k -N Copying logs/a.log > /dev/null
language: en
rows: 24
cols: 80
turns:
  - output:
      - [1000,"  Copying: 2.00KiB 0:00:01 [2.00KiB/s] [>                      ]  4% ETA 0:00:22\r"]
    state: {"lineMode":true,"echo":true,"wait":"busy"}

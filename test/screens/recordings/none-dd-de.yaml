expected: none
command: dd if=/dev/zero status=progress | pv -qL 200k > /dev/null
language: de
rows: 24
cols: 80
turns:
  - output:
      - [1000,"\r400384 Bytes (400 kB, 391 KiB) kopiert, 1 s, 395 kB/s"]
    state: {"lineMode":true,"echo":true,"wait":"busy"}

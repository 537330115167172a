expected:
  kind: text
  text: Default hostname
  default: board
command: kconfig-conf --oldaskconfig /opt/programs/Kconfig
language: en
rows: 24
cols: 80
turns:
  - output:
      - [64,"*\r\n* Board setup\r\n*\r\nNetworking support (NET) [Y/n] (NEW) "]
    state: {"lineMode":true,"echo":true,"wait":"strong"}
    input: "\r"
  - output:
      - [0,"\r\nDefault hostname (HOSTNAME) [board] (NEW) "]
    state: {"lineMode":true,"echo":true,"wait":"strong"}

expected:
  kind: confirm
  text: Networking support
  default: Yes
command: kconfig-conf --oldaskconfig /opt/programs/Kconfig
language: en
rows: 24
cols: 80
turns:
  - output:
      - [64,"*\r\n* Board setup\r\n*\r\nNetworking support (NET) [Y/n] (NEW) "]
    state: {"lineMode":true,"echo":true,"wait":"strong"}

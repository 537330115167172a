expected:
  kind: select
  text: Compression mode
  options: [Gzip (GZIP) (NEW), XZ (XZ) (NEW), LZ4 (LZ4) (NEW)]
  rows: [6, 10]
  focus: XZ (XZ) (NEW)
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
    input: "\r"
  - output:
      - [4,"\r\nCompression mode\r\n  1. Gzip (GZIP) (NEW)\r\n> 2. XZ (XZ) (NEW)\r\n  3. LZ4 (LZ4) (NEW)\r\nchoice[1-3]: "]
    state: {"lineMode":true,"echo":true,"wait":"strong"}

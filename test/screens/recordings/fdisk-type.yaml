expected:
  kind: select
  text: Partition type
  options:
    - primary (0 primary, 0 extended, 4 free)
    - extended (container for logical partitions)
  focus: primary (0 primary, 0 extended, 4 free)
  rows: [10, 13]
command: fdisk disk.img
language: en
rows: 24
cols: 80
turns:
  - output:
      - [48,"\u001b[32m\r\nWelcome to fdisk (util-linux 2.38.1).\r\n\u001b[0mChanges will remain in memory only, until you decide to write them.\r\nBe careful before using the write command.\r\n\r\nDevice does not contain a recognized partition table.\r\nCreated a new DOS (MBR) disklabel with disk identifier 0x66598e69.\r\n\r\n\u001b[?2004hCommand (m for help): "]
    state: {"lineMode":false,"echo":false,"wait":"strong"}
    input: "n\r"
  - output:
      - [6,"n\r\n\u001b[?2004l\rPartition type\r\n   p   primary (0 primary, 0 extended, 4 free)\r\n   e   extended (container for logical partitions)\r\n\u001b[?2004hSelect (default p): "]
    state: {"lineMode":false,"echo":false,"wait":"strong"}

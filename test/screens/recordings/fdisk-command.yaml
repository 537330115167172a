expected:
  kind: text
  text: "Command (m for help):"
command: fdisk disk.img
language: en
rows: 24
cols: 80
turns:
  - output:
      - [48,"\u001b[32m\r\nWelcome to fdisk (util-linux 2.38.1).\r\n\u001b[0mChanges will remain in memory only, until you decide to write them.\r\nBe careful before using the write command.\r\n\r\nDevice does not contain a recognized partition table.\r\nCreated a new DOS (MBR) disklabel with disk identifier 0x66598e69.\r\n\r\n\u001b[?2004hCommand (m for help): "]
    state: {"lineMode":false,"echo":false,"wait":"strong"}

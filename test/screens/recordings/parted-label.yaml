expected:
  kind: confirm
  text: Do you want to continue?
  rows: [1, 3]
command: parted disk.img mklabel gpt
language: en
rows: 24
cols: 80
turns:
  - output:
      - [130,"Warning: The existing disk label on /root/shop/disk.img will be destroyed and\r\nall data on this disk will be lost. Do you want to continue?\r\n\r                                                                          \r\r                                                                          \r\u001b[?2004hYes/No? "]
    state: {"lineMode":false,"echo":false,"wait":"strong"}

expected:
  kind: text
  text: Partitionsnummer
  default: "1"
command: fdisk disk.img
language: de
rows: 24
cols: 40
turns:
  - output:
      - [51,"\u001b[32m\r\n"]
      - [7,"Willkommen bei fdisk (util-linux 2.38.1).\r\n\u001b[0mÄnderungen werden vorerst nur im Speicher vorgenommen, bis Sie sich\r\nentscheiden, sie zu schreiben.\r\nSeien Sie vorsichtig, bevor Sie den Schreibbefehl anwenden.\r\n\r\nGerät enthält keine erkennbare Partitionstabelle.\r\nCreated a new DOS (MBR) disklabel with disk identifier 0xe7fb94a6.\r\n\r\n"]
      - [9,"\u001b[?2004hBefehl (m für Hilfe): "]
    state: {"lineMode":false,"echo":false,"wait":"strong"}
    input: "n\r"
  - output:
      - [7,"n\r\n\u001b[?2004l\rPartitionstyp\r\n   p   Primär (0 primär, 0 erweitert, 4 frei)\r\n   e   Erweitert (Container für logische Partitionen)\r\n\u001b[?2004hWählen (Vorgabe p): "]
    state: {"lineMode":false,"echo":false,"wait":"strong"}
    input: "p\r"
  - output:
      - [1,"p\r\n\u001b[?2004l\r\u001b[?2004hPartitionsnummer (1-4, Vorgabe 1): "]
    state: {"lineMode":false,"echo":false,"wait":"strong"}

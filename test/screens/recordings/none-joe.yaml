expected: none
command: joe notes.txt
language: en
rows: 24
cols: 80
turns:
  - output:
      - [240,"\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\u001b[H\u001b[2J\u001b[?2004h\u001b[0m\u001b[1;24r\u001b[H\u001b[7m    IW   notes.txt                                             Row 1    Col 1   \r\n\u001b[0mShopping list:\u001b[K\r\n> milk\u001b[K\r\n  eggs\u001b[K\r\n  bread\u001b[K\r\n\u001b[K\n[x] pay rent\u001b[K\r\n[ ] call bank\u001b[K\r\n\u001b[K\nDelete the old database? [y/N]\u001b[K\r\nPassword:\u001b[K\r\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\u001b[7m Joe's Own Editor 4.6 (utf-8) ** Type \u001b[1mCtrl-K Q\u001b[0m\u001b[7m to exit or \u001b[1mCtrl-K H\u001b[0m\u001b[7m for help **\u001b[0m\u001b[K\u001b[H\n"]
    state: {"lineMode":false,"echo":false,"wait":"strong"}
    input: "\u001b[B"
  - output:
      - [4,"\u001b[A\u001b[7m^[\r\n\u001b[A\u001b[2C[\r\n\u001b[A   \u001b[64C2\r\u001b[23B\u001b[0m\u001b[K\u001b[3d"]
    state: {"lineMode":false,"echo":false,"wait":"strong"}

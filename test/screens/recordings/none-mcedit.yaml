expected: none
command: mcedit notes.txt
language: en
rows: 24
cols: 80
turns:
  - output:
      - [201,"\u001b[?1049h\u001b[22;0;0t\u001b[1;24r\u001b[4l\u001b[24;1H\u001b(B\u001b[m\u001b[37m\u001b[40m\u001b(B\u001b[m\u001b[39;49m\r\u001b[K\r\u001b[?1049l\u001b[23;0;0t"]
      - [26,"\u001b[?1001s\u001b[?1002h\u001b[?1006h\u001b[?2004h\u001b[?1049h\u001b[22;0;0t\u001b[1;24r\u001b[4l\u001b[?1h\u001b=\u001b[?1h\u001b=\u001b(B\u001b[m\u001b[39m\u001b[49m\u001b[1;24r\u001b[H\u001b[2J\u001b[1;1H"]
      - [6,"\u001b[30m\u001b[46m/root/sh~otes.txt   [----]  0 L:[  1+ 0   1/ 11] *(0   / 107b) 0083 0x053 [*][X]\u001b[2;1H\u001b[37m\u001b[44mShopping list:\u001b[K\r\n> milk\u001b[K\r\n  eggs\u001b[K\r\n  bread\u001b[K\r\n\u001b[K\n[x] pay rent\u001b[K\r\n[ ] call bank\u001b[K\r\n\u001b[K\nDelete the old database? [y/N]\u001b[K\r\nPassword:\u001b[K\r\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[97m\u001b[40m 1\u001b[30m\u001b[46mHelp  \u001b[97m\u001b[40m 2\u001b[30m\u001b[46mSave  \u001b[97m\u001b[40m 3\u001b[30m\u001b[46mMark  \u001b[97m\u001b[40m 4\u001b[30m\u001b[46mReplac\u001b[97m\u001b[40m 5\u001b[30m\u001b[46mCopy  \u001b[97m\u001b[40m 6\u001b[30m\u001b[46mMove  \u001b[97m\u001b[40m 7\u001b[30m\u001b[46mSearch\u001b[97m\u001b[40m 8\u001b[30m\u001b[46mDelete\u001b[97m\u001b[40m 9\u001b[30m\u001b[46mPullDn\u001b[97m\u001b[40m10\u001b[30m\u001b[46mQuit\u001b[K\u001b[2;1H"]
    state: {"lineMode":false,"echo":false,"wait":"strong"}

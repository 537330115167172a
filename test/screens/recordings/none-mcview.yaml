expected: none
command: mcview menu.txt
language: fr
rows: 24
cols: 80
turns:
  - output:
      - [104,"\u001b[?1049h\u001b[22;0;0t\u001b[1;24r\u001b[4l\u001b[24;1H\u001b(B\u001b[m\u001b[37m\u001b[40m\u001b(B\u001b[m\u001b[39;49m\r\u001b[K\r\u001b[?1049l\u001b[23;0;0t"]
      - [23,"\u001b[?1001s\u001b[?1002h\u001b[?1006h\u001b[?2004h"]
      - [49,"\u001b[?1049h\u001b[22;0;0t\u001b[1;24r\u001b[4l\u001b[?1h\u001b=\u001b[?1h\u001b=\u001b(B\u001b[m\u001b[39m\u001b[49m\u001b[1;24r\u001b[H\u001b[2J\u001b[1;1H\u001b[30m\u001b[46m/root/shop/menu.txt                                    44/44                100%\u001b[2;1H\u001b[37m\u001b[44mWhich region?\u001b[K\r\n1) us-east\u001b[K\r\n2) eu-west\u001b[K\r\nChoice:\u001b[K\r\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[97m\u001b[40m 1\u001b[30m\u001b[46mAide  \u001b[97m\u001b[40m 2\u001b[30m\u001b[46mSan~Lg\u001b[97m\u001b[40m 3\u001b[30m\u001b[46mQui~er\u001b[97m\u001b[40m 4\u001b[30m\u001b[46mHex   \u001b[97m\u001b[40m 5\u001b[30m\u001b[46mAll~ à\u001b[97m\u001b[40m 6\u001b[30m\u001b[46m      \u001b[97m\u001b[40m 7\u001b[30m\u001b[46mRech  \u001b[97m\u001b[40m 8\u001b[30m\u001b[46mBrut  \u001b[97m\u001b[40m 9\u001b[30m\u001b[46mFmter \u001b[97m\u001b[40m10\u001b[30m\u001b[46mQui~e\u001b[24;79Hr\b\u001b[4he\u001b[4l"]
    state: {"lineMode":false,"echo":false,"wait":"weak"}

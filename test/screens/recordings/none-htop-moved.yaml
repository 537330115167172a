expected: none
command: htop -d 3
language: en
rows: 24
cols: 40
turns:
  - output:
      - [51,"\u001b[?1049h\u001b[22;0;0t\u001b[1;24r\u001b(B\u001b[m\u001b[4l\u001b[?7h\u001b[?1h\u001b=\u001b[?25l\u001b[39;49m\u001b[?1006;1000h"]
      - [79,"\u001b[39;49m\u001b(B\u001b[m\u001b[H\u001b[2J\u001b[2d  \u001b[36m  0\u001b[39m\u001b(B\u001b[0;1m[\u001b[90m        0.0%\u001b[39m]\u001b(B\u001b[m \u001b[36mTasks: \u001b(B\u001b[0;1m\u001b[36m3\u001b(B\u001b[0m\u001b[36m, \u001b(B\u001b[0;1m\u001b[32m0\u001b(B\u001b[0m\u001b[36m thr\u001b(B\u001b[0;1m\u001b[90m, 0\u001b[3;3H\u001b(B\u001b[0m\u001b[36m  1\u001b[39m\u001b(B\u001b[0;1m[\u001b[90m        0.0%\u001b[39m]\u001b(B\u001b[m \u001b[36mLoad average: \u001b[39m\u001b(B\u001b[0;1m12.3\u001b[4;3H\u001b(B\u001b[0m\u001b[36mMem\u001b[39m\u001b(B\u001b[0;1m[\u001b(B\u001b[0m\u001b[32m|\u001b(B\u001b[0;1m\u001b[34m|\u001b(B\u001b[0m\u001b[35m9\u001b[33m5\u001b(B\u001b[0;1m\u001b[90m1M/23.5G\u001b[39m]\u001b(B\u001b[m \u001b[36mUptime: \u001b(B\u001b[0;1m\u001b[36m00:19:30\u001b[5;3H\u001b(B\u001b[0m\u001b[36mSwp\u001b[39m\u001b(B\u001b[0;1m[\u001b[90m       0K/0K\u001b[39m]\u001b[7;3H\u001b(B\u001b[0m\u001b[32m\u001b[42m[\u001b[30m\u001b[42mMain\u001b[32m\u001b[42m]\u001b[39;49m\u001b(B\u001b[m \u001b[34m\u001b[44m[\u001b[30m\u001b[44mI/O\u001b[34m\u001b[44m]\r\u001b[8d\u001b[30m\u001b[42m    PID USER       PRI  NI  VIRT   RES\u001b[K\u001b[9;6H\u001b[30m\u001b[46m\u001b[1K 1 root        20   0  3380  1292\u001b[K\u001b[10;7H\u001b[39;49m\u001b(B\u001b[m2 root\u001b[10;21H20 \u001b(B\u001b[0;1m\u001b[90m  0 \u001b(B\u001b[0m\u001b[36m 6\u001b[39m\u001b(B\u001b[m880 \u001b[36m 3\u001b[39m\u001b(B\u001b[m436 \u001b[36m\u001b[K\u001b[11;7H\u001b[39m\u001b(B\u001b[m6 root\u001b[11;21H20 \u001b(B\u001b[0;1m\u001b[90m  0 \u001b(B\u001b[0m\u001b[36m 4\u001b[39m\u001b(B\u001b[m972 \u001b[36m 3\u001b[39m\u001b(B\u001b[m756 \u001b[36m\u001b[K\r\u001b[24d\u001b[39m\u001b(B\u001b[mF1\u001b[30m\u001b[46mHelp  \u001b[39;49m\u001b(B\u001b[mF2\u001b[30m\u001b[46mSetup \u001b[39;49m\u001b(B\u001b[mF3\u001b[30m\u001b[46mSearch\u001b[39;49m\u001b(B\u001b[mF4\u001b[30m\u001b[46mFilter\u001b[39;49m\u001b(B\u001b[mF5\u001b[30m\u001b[46mTree\u001b[K \u001b[39;49m\u001b(B\u001b[m"]
      - [301,"\u001b[2;7H\u001b[32m||||||100\u001b[31m.0%\u001b[3;7H\u001b[32m||||||100.\u001b[31m0%\u001b[11;37H\u001b[39m\u001b(B\u001b[m64\u001b[24;40H"]
      - [301,"\u001b[2;12H\u001b[31m|100\u001b[3d.\u001b[4;11H\u001b(B\u001b[0;1m\u001b[90m0\u001b[36G\u001b[36m1\u001b[24;40H\u001b[39m\u001b(B\u001b[m"]
      - [301,"\u001b[2;12H\u001b[32m|10\u001b[3d0.\u001b[38G\u001b[39m\u001b(B\u001b[0;1m0\u001b[24;40H\u001b(B\u001b[m"]
      - [307,"\u001b[4;9H\u001b[35m7\u001b[33m9\u001b(B\u001b[0;1m\u001b[90m1\u001b[24;40H\u001b[39m\u001b(B\u001b[m"]
      - [295,"\u001b[2;14H\u001b[31m0\u001b[4;9H\u001b[35m6\u001b[33m7\u001b(B\u001b[0;1m\u001b[90m3\u001b[24;40H\u001b[39m\u001b(B\u001b[m"]
      - [301,"\u001b[3;16H\u001b[31m.\u001b[4;9H\u001b[35m5\u001b[33m8\u001b(B\u001b[0;1m\u001b[90m8\u001b[36G\u001b[36m2\u001b[24;40H\u001b[39m\u001b(B\u001b[m"]
      - [303,"\u001b[2;14H\u001b[32m00.\u001b[3d\b.\u001b[4;10H\u001b[33m5\u001b(B\u001b[0;1m\u001b[90m2\u001b[24;40H\u001b[39m\u001b(B\u001b[m"]
      - [303,"\u001b[2;16H\u001b[31m.\u001b[3d\u001b[32m0%\u001b[4;10H\u001b[33m3\u001b(B\u001b[0;1m\u001b[90m4\u001b[24;40H\u001b[39m\u001b(B\u001b[m"]
    state: {"lineMode":false,"echo":false,"wait":"weak","drawing":true}
    input: "\u001bOB"
  - output:
      - [2,"\u001b[9;6H\u001b[1K 1 root        20 \u001b(B\u001b[0;1m\u001b[90m  0 \u001b(B\u001b[0m\u001b[36m 3\u001b[39m\u001b(B\u001b[m380 \u001b[36m 1\u001b[39m\u001b(B\u001b[m292 \u001b[36m\u001b[K\u001b[10;6H\u001b[30m\u001b[46m\u001b[1K 2 root        20   0  6880  3436\u001b[K\u001b[24d \u001b[39;49m\u001b(B\u001b[m"]
      - [300,"\u001b[2;16H\u001b[32m.0\u001b[3d\u001b[31m%\u001b[4;9H\u001b[35m4\u001b[33m1\u001b(B\u001b[0;1m\u001b[90m6\u001b[36G\u001b[36m3\u001b[24;40H\u001b[39m\u001b(B\u001b[m"]
      - [301,"\u001b[2;17H\u001b[31m0\u001b[3d\u001b[32m%\u001b[4;10H\u001b[33m4\u001b(B\u001b[0;1m\u001b[90m7\u001b[24;40H\u001b[39m\u001b(B\u001b[m"]
      - [301,"\u001b[2;17H\u001b[32m0\u001b[4;10H\u001b[33m8\u001b(B\u001b[0;1m\u001b[90m0\u001b[24;40H\u001b[39m\u001b(B\u001b[m"]
      - [307,"\u001b[4;11H\u001b(B\u001b[0;1m\u001b[90m4\u001b[36G\u001b[36m4\u001b[24;40H\u001b[39m\u001b(B\u001b[m"]
      - [299,"\u001b[2;18H\u001b[32m%\u001b[3d\b\u001b[31m%\u001b[4;9H\u001b[35m5\u001b[33m0\u001b[24;40H\u001b[39m\u001b(B\u001b[m"]
      - [301,"\u001b[3;16H\u001b[31m.0\u001b[4;10H\u001b[33m2\u001b(B\u001b[0;1m\u001b[90m8\u001b[24;40H\u001b[39m\u001b(B\u001b[m"]
      - [302,"\u001b[2;18H\u001b[31m%\u001b[3;16H\u001b[32m.0%\u001b[4;10H\u001b[33m3\u001b(B\u001b[0;1m\u001b[90m6\u001b[36G\u001b[36m5\u001b[24;40H\u001b[39m\u001b(B\u001b[m"]
      - [299,"\u001b[2;13H\u001b[32m|90.\u001b[31m0\u001b[3;13H\u001b[32m|80\u001b[31m.\u001b(B\u001b[0;1m\u001b[90m6%\u001b[24;40H\u001b[39m\u001b(B\u001b[m"]
    state: {"lineMode":false,"echo":false,"wait":"weak","drawing":true}

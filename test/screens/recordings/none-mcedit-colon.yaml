expected: none
command: mcedit short.txt
language: zh
rows: 24
cols: 80
turns:
  - output:
      - [102,"\u001b[?1049h\u001b[22;0;0t\u001b[1;24r\u001b[4l\u001b[24;1H\u001b(B\u001b[m\u001b[37m\u001b[40m\u001b(B\u001b[m\u001b[39;49m\r\u001b[K\r\u001b[?1049l\u001b[23;0;0t"]
      - [37,"\u001b[?1001s\u001b[?1002h\u001b[?1006h\u001b[?2004h\u001b[?1049h\u001b[22;0;0t\u001b[1;24r\u001b[4l\u001b[?1h\u001b=\u001b[?1h\u001b=\u001b(B\u001b[m\u001b[39m\u001b[49m\u001b[1;24r\u001b[H\u001b[2J\u001b[1;1H"]
      - [8,"\u001b[30m\u001b[46m/root/sh~hort.txt   [----]  0 L:[  1+ 0   1/  1] *(0   /  13b) 0080 0x050 [*][X]\u001b[2;1H\u001b[37m\u001b[44mProject name:\u001b[K\r\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[K\n\u001b[97m\u001b[40m 1\u001b[30m\u001b[46m帮助  \u001b[97m\u001b[40m 2\u001b[30m\u001b[46m保存  \u001b[97m\u001b[40m 3\u001b[30m\u001b[46m标记  \u001b[97m\u001b[40m 4\u001b[30m\u001b[46m替换  \u001b[97m\u001b[40m 5\u001b[30m\u001b[46m复制  \u001b[97m\u001b[40m 6\u001b[30m\u001b[46m移动  \u001b[97m\u001b[40m 7\u001b[30m\u001b[46m搜索  \u001b[97m\u001b[40m 8\u001b[30m\u001b[46m删除  \u001b[97m\u001b[40m 9\u001b[30m\u001b[46m菜单  \u001b[97m\u001b[40m10\u001b[30m\u001b[46m退出\u001b[K\u001b[2;1H"]
    state: {"lineMode":false,"echo":false,"wait":"weak"}
    input: "\u0005"
  - output:
    state: {"lineMode":false,"echo":false,"wait":"weak"}

expected: none
command: tig show
language: en
rows: 24
cols: 40
turns:
  - output:
      - [102,"\u001b[?1049h\u001b[22;0;0t\u001b[1;24r\u001b(B\u001b[m\u001b[4l\u001b[?7h\u001b[?25l"]
      - [5,"\u001b[39;49m\u001b[?1h\u001b=\u001b[39;49m\u001b(B\u001b[m\u001b[H\u001b[2J\u001b[23d\u001b(B\u001b[0;1m\u001b[37m\u001b[44m[diff]\u001b[32X\u001b[39G0%\u001b[23;40H\u001b[39;49m\u001b(B\u001b[m\r\u001b[24d\u001b[32m\u001b[J\u001b[39m\u001b(B\u001b[m\u001b[H\u001b(B\u001b[0;1m\u001b[37m\u001b[42mcommit 60810e754b63d24198081387124a0df38\u001b[2;1H\u001b(B\u001b[0m\u001b[31mRefs: [main]\u001b[K\r\u001b[3d\u001b[36mAuthor:     Demo <demo@example.com>\u001b[K\r\u001b[4d\u001b[33mAuthorDate: Fri Jan 1 02:40:35 2027 +000\u001b[5;1H\u001b[35mCommit:     Demo <demo@example.com>\u001b[K\r\u001b[6d\u001b[33mCommitDate: Fri Jan 1 02:40:35 2027 +000\u001b[8;5H\u001b[39mSet the port\r\u001b[9d\u001b[34m---\u001b[K\r\u001b[10d port.txt \u001b[39m| 1 \u001b[32m+\u001b[K\u001b[11;2H\u001b[39m1 file changed, 1 insertion(+)\r\u001b[13d\u001b[33mdiff --git a/port.txt b/port.txt\u001b[K\r\u001b[14dnew file mode 100644\u001b[K\r\u001b[15d\u001b[34mindex 0000000..d15a2cc\u001b[K\r\u001b[16d\u001b[33m--- /dev/null\u001b[K\r\u001b[17d+++ b/port.txt\u001b[K\r\u001b[18d\u001b[35m@@ -0,0 +1 @@\u001b[34m\u001b[K\r\u001b[19d\u001b[32m+80\u001b[K\u001b[23;8H\u001b(B\u001b[0;1m\u001b[37m\u001b[44m60810e754b63d24198081387124a0100\u001b[39;49m\u001b(B\u001b[m"]
    state: {"lineMode":false,"echo":false,"wait":"strong"}

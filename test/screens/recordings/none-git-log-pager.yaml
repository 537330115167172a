expected: none
command: git log -p
language: en
rows: 24
cols: 80
turns:
  - output:
      - [293,"\u001b[?1h\u001b=\r\u001b[33mcommit 3166eee6582226010ea54b93074225c6726861dc\u001b[m\u001b[33m (\u001b[m\u001b[1;36mHEAD -> \u001b[m\u001b[1;32mmain\u001b[m\u001b[33m)\u001b[m\u001b[m\r\nAuthor: Demo <demo@example.com>\u001b[m\r\nDate:   Fri Jan 1 02:37:40 2027 +0000\u001b[m\r\n\u001b[m\r\n    Set the port\u001b[m\r\n\u001b[m\r\n\u001b[1mdiff --git a/port.txt b/port.txt\u001b[m\u001b[m\r\n\u001b[1mnew file mode 100644\u001b[m\u001b[m\r\n\u001b[1mindex 0000000..d15a2cc\u001b[m\u001b[m\r\n\u001b[1m--- /dev/null\u001b[m\u001b[m\r\n\u001b[1m+++ b/port.txt\u001b[m\u001b[m\r\n\u001b[36m@@ -0,0 +1 @@\u001b[m\u001b[m\r\n\u001b[32m+\u001b[m\u001b[32m80\u001b[m\u001b[m\r\n\u001b[m\r\n\u001b[33mcommit 15f5132383f23f965431cffbe24d767fbb0d6a1d\u001b[m\u001b[m\r\nAuthor: Demo <demo@example.com>\u001b[m\r\nDate:   Fri Jan 1 02:37:40 2027 +0000\u001b[m\r\n\u001b[m\r\n    Why not take notes?\u001b[m\r\n\u001b[m\r\n\u001b[1mdiff --git a/notes.txt b/notes.txt\u001b[m\u001b[m\r\n\u001b[1mnew file mode 100644\u001b[m\u001b[m\r\n\u001b[1mindex 0000000..c286e92\u001b[m\u001b[m\r\n:\u001b[K"]
    state: {"lineMode":false,"echo":false,"wait":"strong"}

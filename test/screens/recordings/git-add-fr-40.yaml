expected:
  kind: text
  text: Indexer cette section
  keys: [y, n, q, a, d, j, J, g, /, e, "?"]
  rows: [12, 13]
command: git add -p
language: fr
rows: 24
cols: 40
turns:
  - output:
      - [201,"\u001b[1mdiff --git a/stock.txt b/stock.txt\u001b[m\r\n\u001b[1mindex e8823e1..45e5383 100644\u001b[m\r\n\u001b[1m--- a/stock.txt\u001b[m\r\n\u001b[1m+++ b/stock.txt\u001b[m\r\n\u001b[36m@@ -1,5 +1,5 @@\u001b[m\r\n 1\u001b[m\r\n\u001b[31m-2\u001b[m\r\n\u001b[32m+\u001b[m\u001b[32mtwo\u001b[m\r\n 3\u001b[m\r\n 4\u001b[m\r\n 5\u001b[m\r\n\u001b[1;34m(1/2) Indexer cette section [y,n,q,a,d,j,J,g,/,e,?] ? \u001b[m"]
    state: {"lineMode":true,"echo":true,"wait":"strong"}

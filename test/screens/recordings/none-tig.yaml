expected: none
command: tig
language: en
rows: 24
cols: 80
turns:
  - output:
      - [267,"\u001b[?1049h\u001b[22;0;0t\u001b[1;24r\u001b(B\u001b[m\u001b[4l\u001b[?7h\u001b[?25l\u001b[39;49m\u001b[?1h\u001b="]
      - [24,"\u001b[39;49m\u001b(B\u001b[m\u001b[H\u001b[2J\u001b(B\u001b[0;1m\u001b[37m\u001b[42m2027-01-01 02:37 +0000 Unknown o Unstaged changes\u001b(B\u001b[0m\u001b[37m\u001b[42m\u001b[K\r\u001b[2d\u001b[39;49m\u001b[34m2027-01-01 02:37 +0000 \u001b[32mDemo    \u001b[34mo\u001b[39m \u001b(B\u001b[0;1m\u001b[36m[main]\u001b(B\u001b[0m Set the port\r\u001b[3d\u001b[34m2027-01-01 02:37 +0000 \u001b[32mDemo    \u001b[34mo\u001b[39m Why not take notes?\r\u001b[23d\u001b(B\u001b[0;1m\u001b[37m\u001b[44m[main] Unstaged changes\u001b[53X\u001b[77G100%\u001b[23;80H\u001b[39;49m\u001b(B\u001b[m\r\u001b[24d\u001b[32m\u001b[J\u001b[39m\u001b(B\u001b[m\u001b[4d\u001b[34m2027-01-01 02:37 +0000 \u001b[32mDemo    \u001b[34mI\u001b[39m List the stock\u001b[23;80H\u001b(B\u001b[m"]
    state: {"lineMode":false,"echo":false,"wait":"strong"}

expected: none
command: git status; sleep 99
language: es
rows: 24
cols: 80
turns:
  - output:
      - [217,"En la rama main\r\nCambios no rastreados para el commit:\r\n  (usa \"git add <archivo>...\" para actualizar lo que será confirmado)\r\n  (usa \"git restore <archivo>...\" para descartar los cambios en el directorio de trabajo)\r\n\t\u001b[31mmodificados:     stock.txt\u001b[m\r\n\r\nsin cambios agregados al commit (usa \"git add\" y/o \"git commit -a\")\r\n"]
    state: {"lineMode":true,"echo":true,"wait":"busy"}

expected: none
command: git rebase -q -f HEAD~2 --autostash; sleep 99
language: ru
rows: 24
cols: 80
turns:
  - output:
      - [166,"Created autostash: 0dee6c5\r\n"]
      - [12,"Применены автоматически спрятанные изменения.\r\n"]
    state: {"lineMode":true,"echo":true,"wait":"busy"}

name: pager
description: >-
  Page through `less`, `more`, gdb's pager and the `--More--` of network devices to the end of the text. To capture what
  `less` shows on another host or a live terminal, set `LESS=-X` there: otherwise it clears its text when it ends.
tags: [pack, less, more]

# -X keeps the text on the screen, and so in a capture. -R passes colours through.
env: { LESS: -RX }

handlers:
  - id: end
    expect: { regex: '^(?:lines \d+-\d+/\d+ |\S+ )?\(END\) ?$', in: prompt }
    type: q
  # The word between marks, with or without a percentage or key help: `---- More ----`, `<MORE>`, `--More-- or (q)uit`.
  - id: more
    expect:
      regex: "^ *[-=*<(\\[][-=*<(\\[ ]*(?:more|less)(?:\
        [-=*>)\\]( %\\d]*[-=*>)\\]](?:\\(Next file: .+\\))?|\
        (?: \\d+%)? ?(?:[-=*>)\\](]|or ).*\\b(?:space|q|quit|ctrl|esc)\\b.*\
        ) *$"
      ignore_case: true
      in: prompt
    type: " "
    max: &pages 1000000
  # Key help alone. It has to speak of the next page, or name both a way on and a key to quit.
  - id: key-help
    expect:
      regex: "^(?:\
        .*\\bspace\\W{1,4}(?:n )?next page\\b.*|\
        .*\\bnext (?:page|screen)(?:: | <)(?:space|sp)\\b.*|\
        \\W*more: *<space>.*|\
        \\W*\\[q quit\\|.*(?:down|more)\\] *|\
        \\W*(?:press (?:the )?\\W?)?space(?: ?bar)?\\W? (?:to continue|for more|for (?:the )?next page)\\b.*\\bq\\b.*|\
        \\W*press any key to continue\\W+(?:or )?\\W?q\\W? to quit\\W*|\
        \\W*--\\W*press any key to continue\\b.* to (?:quit|stop)\\W*--\\W*\
        )$"
      ignore_case: true
      in: prompt
    type: " "
    max: *pages
  - id: less
    expect: { regex: '^(?::|lines \d+-\d+(?:/\d+ \d+%)?) ?$', in: prompt }
    type: " "
    max: *pages
  - id: enter-for-more
    expect: { regex: "^ *Type <CR> to continue, Q<CR> to stop: *$", in: prompt }
    keys: [Enter]
    max: *pages
  - id: gdb
    expect: { regex: "--Type <RET> for more, q to quit, c to continue without paging--$", in: prompt }
    send: c
  - id: weak-terminal
    expect: { regex: '^.*(?:\(press RETURN\)|Press RETURN to continue) *$', in: prompt }
    keys: [Enter]

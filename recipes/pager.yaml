name: pager
description: >-
  Page through `less`, `more`, gdb's pager and the `--More--` of network devices to the end of the text. To capture what
  `less` shows, set `LESS=-X`: otherwise it clears its text when it ends.
tags: [pack, less, more]

handlers:
  - id: end
    expect: { regex: '^(?:lines \d+-\d+/\d+ |\S+ )?\(END\) ?$', in: prompt }
    type: q
  # The word between dashes, with or without a percentage or key help: `---- More ----`, `--More-- or (q)uit`.
  - id: more
    expect:
      regex: '^ *<?-{2,} ?\(?(?:more|less)\b[^-]{0,40}-{2,}>?(?: ?\(\d+%\)|.{0,60}(?:space|\bq\b|quit|ctrl).{0,80})? *$'
      ignore_case: true
      in: prompt
    type: " "
    max: &pages 1000000
  # Key help alone, which has to name both a way on and a way to quit.
  - id: key-help
    expect:
      regex: "^ *(?:\
        more: *<space>.*quit.*|\
        -- \\[q quit\\|.*(?:down|more)\\]|\
        -* ?press (?:the )?[<'\\[]?space(?: ?bar)?[>'\\]]? (?:to continue|for (?:more|(?:the )?next page))\\b.*\\bq\\b.*|\
        press any key to continue \\(q to quit\\)|\
        .{0,20}\\bquit\\b.{0,10}\\bspace\\b.{0,10}\\bnext page\\b.*\
        ) *$"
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

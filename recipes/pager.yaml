name: pager
description: >-
  Page through `less`, `more`, gdb's pager and the `--More--` of network devices to the end of the text. To capture what
  `less` shows, set `LESS=-X`: otherwise it clears its text when it ends.
tags: [pack, less, more]

handlers:
  - id: end
    expect: { regex: '^(?:lines \d+-\d+/\d+ |\S+ )?\(END\) ?$', in: prompt }
    type: q
  - id: more
    expect: { regex: '^ *<?-{2,3} ?\(?more(?: \d+%)?\)? ?-{2,3}>?(?:\(\d+%\))? *$', ignore_case: true, in: prompt }
    type: " "
  - id: less
    expect: { regex: '^(?::|lines \d+-\d+(?:/\d+ \d+%)?) ?$', in: prompt }
    type: " "
  - id: gdb
    expect: { regex: "--Type <RET> for more, q to quit, c to continue without paging--$", in: prompt }
    send: c
  - id: weak-terminal
    expect: { regex: '^.*(?:\(press RETURN\)|Press RETURN to continue) *$', in: prompt }
    keys: [Enter]

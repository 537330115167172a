name: repl-run
description: >-
  Type commands at any REPL that is already open, and capture their `results` and `errors`. A recipe for one program,
  such as `sqlite` or `gdb`, starts it and calls this.
tags: [repl, building-block]

params:
  commands: { description: What to type. One entry may have several lines., type: list }
  prompt: { description: "A regex for the main prompt, such as `^irb\\S+> $`." }
  error_line: { description: A regex for a whole line that reports an error., required: false }
  continuation: { description: A regex for the prompt that asks for the rest of a statement., required: false }
  terminator: { description: What ends a statement that was left open., default: ";" }
  keep_going: { description: Go on after a command that fails., type: boolean, default: false }
  timeout: { description: How long one command may take before the run pauses., default: 10m }

handlers:
  - id: unfinished
    if: continuation
    expect: { regex: "${{ continuation | regex }}", in: prompt }
    send: ${{ terminator }}
    max: 1
    on_max: { goto: incomplete }

steps:
  - id: each
    for_each: commands
    as: command
    steps:
      - send: ${{ command }}
      - id: result
        timeout: ${{ timeout }}
        capture: results
        cases:
          - if: error_line
            expect: { regex: '^(?<errors>${{ error_line | regex }})\n' }
            again: true
          - expect: { regex: "${{ prompt | regex }}", in: prompt }
      - if: errors
        unless: keep_going
        fail: "`${{ command }}` failed: ${{ results }}"
  - done: true
  - id: incomplete
    fail: The last command is incomplete. Look for a quote, bracket or block that it leaves open.

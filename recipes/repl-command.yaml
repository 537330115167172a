name: repl-command
description: Type one command at a REPL that is already open, and wait for its prompt. `repl-run` calls it for each.
tags: [repl, building-block]

params:
  command: { description: What to type. It may have several lines., type: text }
  prompt: { description: A regex for the main prompt. }
  error_line: { description: A regex for a whole line that reports an error., required: false }
  error_prompt: { description: A regex for a main prompt that shows that the command failed., required: false }
  continuation: { description: A regex for the prompt that asks for the rest of a statement., required: false }
  terminator: { description: "What ends a statement that was left open, such as `;`.", default: "" }
  timeout: { description: How long the command may take before the run pauses., type: duration, default: 10m }

timeout: ${{ timeout }}

handlers:
  - id: unfinished
    if: continuation
    expect: { regex: "${{ continuation | regex }}", in: prompt }
    send: ${{ terminator }}
    max: 1
    on_max: { goto: incomplete }

steps:
  - send: ${{ command }}
  - id: result
    capture: results
    cases:
      - if: error_line
        expect: { regex: '^(?<errors>${{ error_line | regex }})\n' }
        again: true
      - if: error_prompt
        unless: errors
        expect: { regex: "${{ error_prompt | regex }}", in: prompt }
        capture: errors
      - expect: { regex: "${{ prompt | regex }}", in: prompt }
      - expect: { exit: any }
        fail: The program ended before its next prompt. ${{ results }}
  - done: true
  - id: incomplete
    fail: The last command is incomplete. Look for a quote, bracket or block that it leaves open.

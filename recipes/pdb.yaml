name: pdb
description: >-
  Run commands in Python's debugger, on a script or at a `breakpoint()` that is already waiting, and capture their
  `results` and `errors`.
tags: [repl, debugger, python]

params:
  commands: { description: "Debugger commands, such as `break 12`, `continue` and `p total`.", type: list }
  script:
    {
      description: The script to debug. Not needed for a debugger that is already open.,
      pattern: "[^-].*",
      required: false,
    }
  arguments: { description: The script's arguments., type: list, default: [] }
  program: { description: The interpreter to start., default: python3 }
  keep_going: { description: Go on after a command that fails., type: boolean, default: false }
  timeout: { description: How long one command may take before the run pauses., type: duration, default: 10m }

spawn: ["${{ program }}", -m, pdb, "${{ script }}", "${{ arguments }}"]

steps:
  # After an indented line, an empty one only ends the block.
  - if: { commands: { regex: '(?:\A|^\S.*\n)[ \t]*$' } }
    fail: A command is empty or has an empty line, at which pdb would repeat the last one. Nothing was typed.
  - id: load
    cases:
      - if: spawned
        expect: { regex: '^(?<error>(?:Syntax|Indentation|Tab)Error: .+)\n' }
        fail: ${{ error }}
      - expect: { exit: any }
        capture: error
        fail: ${{ error }}
      - expect: { regex: '\(Pdb\) $', in: prompt }
  - call: repl-run
    with:
      commands: ${{ commands }}
      prompt: '\(Pdb\) $'
      error_line: '\*\*\* .+'
      keep_going: ${{ keep_going }}
      timeout: ${{ timeout }}
  # After an exception in the script, the first `quit` only starts it again.
  - if: spawned
    send: quit
    steps:
      - cases:
          - { expect: { regex: '\(Pdb\) $', in: prompt }, send: quit, again: true, max: 1 }
          - expect: { exit: 0 }

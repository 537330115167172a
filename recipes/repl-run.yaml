name: repl-run
description: >-
  Type commands at any REPL that is already open, and capture their `results` and `errors`. A recipe for one program,
  such as `sqlite` or `gdb`, starts it and calls this.
tags: [repl, building-block]

params:
  commands: { description: What to type. One entry may have several lines., type: list }
  prompt: { description: "A regex for the main prompt, such as `^irb\\S+> $`." }
  error_line: { description: A regex for a whole line that reports an error., required: false }
  error_prompt: { description: A regex for a main prompt that shows that the command failed., required: false }
  continuation: { description: A regex for the prompt that asks for the rest of a statement., required: false }
  terminator: { description: "What ends a statement that was left open, such as `;`.", default: "" }
  before: { description: Typed in front of each command., type: text, default: "" }
  after: { description: Typed behind each command., type: text, default: "" }
  cleanup: { description: "Typed after the last command, or the one that fails the run.", required: false }
  keep_going: { description: Go on after a command that fails., type: boolean, default: false }
  timeout: { description: How long one command may take before the run pauses., type: duration, default: 10m }

steps:
  - id: each
    for_each: commands
    as: command
    steps:
      - id: command
        call: repl-command
        with:
          command: ${{ before }}${{ command }}${{ after }}
          prompt: ${{ prompt }}
          error_line: ${{ error_line }}
          error_prompt: ${{ error_prompt }}
          continuation: ${{ continuation }}
          terminator: ${{ terminator }}
          timeout: ${{ timeout }}
      - if: errors
        unless: keep_going
        steps:
          - &cleanup
            if: cleanup
            steps:
              - send: ${{ cleanup }}
              - expect: { regex: '\S', in: prompt }
        fail: "`${{ command }}` failed: ${{ results }}"
  - *cleanup

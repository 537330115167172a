name: gdb
description: Run commands in the GNU debugger, and capture their `results` and `errors`.
tags: [repl, debugger]
requires: [gdb]

params:
  commands: { description: "Debugger commands, such as `break main`, `run` and `backtrace`.", type: list }
  executable: { description: The program to debug., required: false }
  arguments: { description: The arguments that `run` gives it., type: list, default: [] }
  keep_going: { description: Go on after a command that fails., type: boolean, default: false }
  timeout: { description: How long one command may take before the run pauses., type: duration, default: 10m }

spawn:
  - gdb
  - --quiet
  - --nx
  - --init-eval-command=set breakpoint pending off
  - --init-eval-command=set confirm off
  - --init-eval-command=set editing off
  - --init-eval-command=set height unlimited
  - --init-eval-command=set width unlimited
  - { if: executable, args: [--args, "${{ executable }}", "${{ arguments }}"] }
env: { LANGUAGE: C, DEBUGINFOD_URLS: "" }
use: [pager]

steps:
  - id: load
    cases:
      - if: spawned
        expect: { regex: '^(?<error>.+: (?:No such file or directory|Permission denied|not in executable format).*)\n' }
        fail: ${{ error }}
      - expect: { regex: '\(gdb\) $', in: prompt }
  # gdb's errors have no common form, but each one abandons the block that it is in, and so leaves the prompt at
  # "failed". The debugged program shares this terminal, and could print anything but the nonce.
  - call: repl-run
    with:
      commands: ${{ commands }}
      before: "set prompt (${{ nonce }} failed) \nif 1\n"
      after: "\nset prompt (${{ nonce }} ok) \nend"
      prompt: '\(${{ nonce }} ok\) ?$'
      error_prompt: '\(${{ nonce }} failed\) ?$'
      continuation: "^ +>$"
      cleanup: "set prompt (gdb) "
      keep_going: ${{ keep_going }}
      timeout: ${{ timeout }}
  - if: spawned
    send: quit

name: gdb
description: Run commands in the GNU debugger, and capture their `results` and `errors`.
tags: [repl, debugger]
requires: [gdb]

params:
  commands: { description: "Debugger commands, such as `break main`, `run` and `backtrace`.", type: list }
  executable: { description: The program to debug., required: false }
  arguments: { description: The arguments that `run` gives it., type: list, default: [] }
  keep_going: { description: Go on after a command that fails., type: boolean, default: false }
  timeout: { description: How long one command may take before the run pauses., default: 10m }

spawn:
  - gdb
  - --quiet
  - --nx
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
      # The debugged program shares this terminal, and could print anything but the nonce.
      - expect: &usual { regex: '\(gdb\) $', in: prompt }
        send: "set prompt (${{ nonce }}) "
  - expect: { text: "(${{ nonce }}) ", in: prompt }
  - call: repl-run
    with:
      commands: ${{ commands }}
      prompt: '\(${{ nonce }}\) $'
      continuation: "^ *>$"
      terminator: end
      # gdb's errors have no common form, so these are the usual ones.
      error_line: "(?:Undefined (?:\\w+ )?command: |Ambiguous (?:\\w+ )?command |A syntax error in expression\
        |No symbol (?:\"|table is loaded)|No (?:stack|registers|frame selected|executable file specified)\\.\
        |No source file named |Function \".+\" not defined|There is no member named |Cannot access memory at \
        |The program is not being run\\.|Argument required \\(|ptrace: ).*"
      keep_going: ${{ keep_going }}
      timeout: ${{ timeout }}
  - id: restore
    send: "set prompt (gdb) "
  - expect: *usual
  - if: spawned
    send: quit

name: python-repl
description: >-
  Run commands in a new Python REPL, or in one that is already open, and capture their `results` and `errors`.
tags: [repl, python]

params:
  commands: { description: Python source. Names carry over; the value of an expression is printed., type: list }
  program: { description: The interpreter to start., default: python3 }
  keep_going: { description: Go on after a command that fails., type: boolean, default: false }
  timeout: { description: How long one command may take before the run pauses., type: duration, default: 10m }

spawn: ["${{ program }}", -q]
# A start-up file could change the prompt.
env: { PYTHONSTARTUP: "" }

steps:
  # Each command reaches the REPL as one string literal, so no line editor can indent or complete it. Its output
  # comes back between markers that nothing can imitate.
  - id: prepare
    expect: &prompt { regex: ">>> $", in: prompt }
    paste: |-
      exec('''if True:
        import ast, sys, traceback
        def mark(*words):
          sys.stdout.flush()
          print('\\n${{ nonce }}', *words, file=sys.__stdout__, flush=True)
        def run(source):
          mark('begin')
          try:
            tree = compile(source, '<command>', 'exec', ast.PyCF_ONLY_AST)
            exec(compile(ast.Interactive(tree.body), '<command>', 'single'), scope)
          except (Exception, KeyboardInterrupt) as error:
            traceback.print_exception(type(error), error, error.__traceback__.tb_next)
            mark('end', type(error).__name__ + ':', *str(error).split())
          else:
            mark('end')
        scope['_run_${{ nonce }}'] = run
        mark('ready')''', {'scope': globals()})
    keys: [Enter]
  - expect: "${{ nonce }} ready\n"
  - id: each
    for_each: commands
    as: command
    steps:
      - expect: *prompt
        paste: _run_${{ nonce }}(${{ command | json }})
        keys: [Enter]
      - expect: "${{ nonce }} begin\n"
      - id: result
        timeout: ${{ timeout }}
        capture: results
        cases:
          - expect: { regex: '${{ nonce }} end(?: (?<errors>.+))?\n' }
          - expect: { exit: any }
            fail: The program ended before its next prompt. ${{ results }}
      - if: errors
        unless: keep_going
        fail: "`${{ command }}` failed: ${{ results }}"
  - expect: *prompt
    send: del _run_${{ nonce }}
  - expect: *prompt
  - if: spawned
    keys: [Ctrl+D]

name: ipython
description: >-
  Run cells in a new IPython, or in one that is already open, and capture their `results` and `errors`. Magics, `!`
  commands and `await` all work.
tags: [repl, python]

params:
  commands: { description: One cell each. Names carry over., type: list, pattern: '(?s).*\S.*' }
  program: { description: "The program to start, such as `ipython3`.", default: ipython }
  keep_going: { description: Go on after a cell that fails., type: boolean, default: false }
  timeout: { description: How long one cell may take before the run pauses., type: duration, default: 10m }

spawn: ["${{ program }}", --quick, --no-banner, --no-confirm-exit, --HistoryManager.enabled=False]
env: { PAGER: cat }

handlers:
  - expect: { exit: any }
    fail: The program ended before its next prompt.

steps:
  # IPython calls these around each cell, so its output stands between markers that nothing can imitate. A paste is
  # neither indented nor completed, and Alt+Enter runs it whatever it ends in.
  - id: prepare
    expect: &prompt { regex: '^In \[\d+\]: $', in: prompt }
    paste: |-
      class _${{ nonce }}:
        def pre_run_cell(info): print('\n${{ nonce }}', 'begin', flush=True)
        def post_run_cell(result):
          error = result and (result.error_before_exec or result.error_in_exec)
          words = [type(error).__name__ + ':', *str(error).split()] if error else []
          print('\n${{ nonce }}', 'end', *words, flush=True)
        def switch(act):
          for event in 'pre_run_cell', 'post_run_cell': act(event, getattr(_${{ nonce }}, event))
      _${{ nonce }}.switch(get_ipython().events.register)
    keys: [Alt+Enter]
  - expect: "${{ nonce }} end\n"
  - id: each
    for_each: commands
    as: command
    steps:
      - { expect: *prompt, paste: "${{ command }}", keys: [Alt+Enter] }
      - expect: "${{ nonce }} begin\n"
      - id: result
        expect: { regex: '${{ nonce }} end(?: (?<errors>.+))?\n' }
        timeout: ${{ timeout }}
        capture: results
      - if: errors
        unless: keep_going
        steps:
          - &cleanup
            steps:
              - expect: *prompt
                paste: _${{ nonce }}.switch(get_ipython().events.unregister); del _${{ nonce }}
                keys: [Alt+Enter]
              - expect: *prompt
        fail: "`${{ command }}` failed: ${{ results }}"
  - *cleanup
  - if: spawned
    steps:
      - send: exit
      - expect: { exit: 0 }

name: vtysh
description: >-
  Run commands in FRRouting's shell, through its modes and past its pager, and capture their `results` and `errors`.
tags: [network, frr, router]
requires: [vtysh]

params:
  commands: { description: "Commands in order, such as `configure terminal`, `interface eth0` and `end`.", type: list }
  keep_going: { description: Go on after a command that fails., type: boolean, default: false }
  timeout: { description: How long one command may take before the run pauses., type: duration, default: 10m }

spawn: [vtysh]
env: { VTYSH_PAGER: cat, LANGUAGE: C }
use: [pager]

steps:
  - id: connect
    cases:
      - expect: { exit: any }
        capture: error
        fail: ${{ error }}
      - expect: &prompt { regex: '^\S+[#>] $', in: prompt }
  - call: repl-run
    with:
      commands: ${{ commands }}
      # The host name and the mode are both in the prompt, and commands change them: `r1# `, `r1(config-if)# `.
      prompt: '^\S+[#>] $'
      error_line: "% ?[A-Z].+"
      keep_going: ${{ keep_going }}
      timeout: ${{ timeout }}
  - if: spawned
    steps:
      - send: end
      - expect: *prompt
        send: exit

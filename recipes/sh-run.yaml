name: sh-run
description: >-
  Run commands one after another in one POSIX shell, and capture their `results` and `exit_codes`. A recipe that starts
  the shell elsewhere, as `ssh-run` and `sudo-run` do, can `call` it.
tags: [system, building-block]

params:
  commands: { description: Shell commands. Directory and variables carry over., type: list }
  keep_going: { description: Go on after a command that exits with an error., type: boolean, default: false }
  timeout: { description: How long one command may take before the run pauses., type: duration, default: 10m }

# Reading the terminal as a script, the shell has no prompt, no line editor and no start-up files.
spawn: [sh, -c, "echo ${{ nonce }}; exec sh /dev/tty"]

handlers:
  - id: lost
    expect: { exit: any }
    capture: error
    fail: "The shell did not start, or ended early: ${{ error }}"

steps:
  - id: started
    expect: ${{ nonce }}
    # Between commands the terminal is raw, so a line of any length arrives whole. The trap reports an `exit`.
    send: >-
      _report() { set -- $?; command -p stty -icanon -echo; printf '\n%s=%s\n' ${{ nonce }} $1; } </dev/tty >/dev/tty;
      trap _report EXIT; export PAGER=cat GIT_PAGER=cat; _report
  - id: ready
    expect: "${{ nonce }}=0\n"
  - id: each
    for_each: commands
    as: command
    steps:
      # The space keeps a leading "-" from being an option of eval.
      - send: command -p stty icanon echo </dev/tty; command eval ' '${{ command | shell }}; _report
      - id: result
        expect: { regex: '${{ nonce }}=(?<exit_codes>\d+)\n' }
        timeout: ${{ timeout }}
        capture: results
      - if: { keep_going: false }
        unless: { exit_codes: 0 }
        fail: "`${{ command }}` exited with code ${{ exit_codes }}: ${{ results }}"
  - send: trap - EXIT; exit 0
  - id: ended
    expect: { exit: any }

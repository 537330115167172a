name: sh-run
description: >-
  Run commands one after another in one POSIX shell, and capture their `results` and `exit_codes`. A recipe that starts
  the shell elsewhere, as `ssh-run` and `sudo-run` do, can `call` it.
tags: [system, building-block]
requires: [sh]

params:
  commands: { description: Shell commands. Directory and variables carry over., type: list }
  keep_going: { description: Go on after a command that exits with an error., type: boolean, default: false }
  timeout: { description: How long one command may take before the run pauses., type: duration, default: 10m }

# While its output does not go to a terminal, the shell starts with no prompt, no line editor and no start-up files.
# Each mark is rubbed out as soon as it is printed: a pattern sees it, and no reader does.
spawn:
  - sh
  - -c
  - stty -echo; printf '%s\r\033[K' ${{ nonce }}; exec sh >/dev/null 2>&1

handlers:
  - id: lost
    expect: { exit: any }
    capture: error
    fail: "The shell did not start, or ended early: ${{ error }}"

steps:
  - id: started
    expect: ${{ nonce }}
    # Between commands the terminal is raw, so a line of any length arrives whole. The trap reports an `exit`.
    # Reports go through the shell's input, which stays the terminal, since a sandbox may deny /dev/tty.
    send: >-
      exec >&0 2>&0; _report() { set -- $?; command -p stty -icanon -echo; printf '\n%s=%s;\r\033[K' ${{ nonce }} $1; } >&0;
      trap _report EXIT; export PAGER=cat GIT_PAGER=cat; _report
  - id: ready
    expect: ${{ nonce }}=0;
  - id: each
    for_each: commands
    as: command
    steps:
      # The space keeps a leading "-" from being an option of eval. The redirections undo an `exec <file`.
      - send: command -p stty icanon echo; command eval ' '${{ command | shell }} 7<&0 <&7 7<&-; _report
      - id: result
        expect: { regex: '${{ nonce }}=(?<exit_codes>\d+);' }
        timeout: ${{ timeout }}
        capture: results
      - if: { keep_going: false }
        unless: { exit_codes: 0 }
        fail: "`${{ command }}` exited with code ${{ exit_codes }}: ${{ results }}"
  - send: trap - EXIT; exit 0
  - id: ended
    expect: { exit: any }

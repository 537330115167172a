name: sh-run
description: >-
  Run commands one after another in one POSIX shell, and capture their `results` and `exit_codes`. A recipe that starts
  the shell elsewhere, as `ssh-run` and `sudo-run` do, can `call` it.
tags: [system, building-block]
requires: [sh]

params:
  commands: { description: Shell commands. Directory and variables carry over., type: list }
  keep_going: { description: Go on after a command that fails., type: boolean, default: false }
  timeout: { description: How long one command may take before the run pauses., type: duration, default: 10m }

# A recipe that calls this one starts its shell with the same line.
spawn:
  - sh
  - -c
  - stty -echo; printf %s ${{ nonce }}; read -r line; eval "$line"

handlers:
  - id: lost
    expect: { exit: any }
    capture: error
    fail: "The shell did not start, or ended early: ${{ error }}"

steps:
  - id: started
    expect: ${{ nonce }}
    # This loop prints a mark with the last exit code, reads a command up to the nonce, and runs it.
    # - The mark is rubbed out only when the next command comes: the console of Windows may leave out text that is
    #   erased in the same write. Marks go through the shell's input, since a sandbox may deny /dev/tty.
    # - Between commands the terminal is raw, so a line of any length arrives whole.
    # - The redirections undo an `exec <file`. They crash bash before 5.0 if it reads its script from the terminal,
    #   hence the `sh -c`. In POSIX mode, a syntax error would end those versions too.
    # - The space keeps a leading "-" from being an option of eval, and the `for` takes a stray `break`.
    send: >-
      exec sh -c 'exec >&0 2>&0; printf "\r\033[K"; _newline=$(printf "\n.");
      case ${BASH_VERSION-} in [34].*) set +o posix; shopt -s expand_aliases; esac;
      export PAGER=cat GIT_PAGER=cat SUDO_PROMPT="[sudo] password for %p (${{ nonce }}): ";
      _next() { set -- "$?"; command -p stty -icanon -echo; printf "\n%s=%s;" ${{ nonce }} "$1"; _text=;
      while IFS= read -r _line || exit; do _text=$_text${_line%${{ nonce }}}${_newline%.};
      case $_line in *${{ nonce }}) break; esac; done;
      printf "\r\033[K"; command -p stty icanon echo; } >&0;
      trap _next EXIT;
      while _next; do for _line in 1; do command eval " ${_text%?}"; done 7<&0 <&7 7<&-; done'
  - id: ready
    expect: ${{ nonce }}=0;
  - id: each
    for_each: commands
    as: command
    steps:
      - send: ${{ command }}${{ nonce }}
      - id: result
        timeout: ${{ timeout }}
        cases:
          - expect: { regex: '${{ nonce }}=(?<exit_codes>\d+);' }
            capture: results
          - expect: { exit: any }
            capture: results
            fail: "The shell ended early, at `${{ command }}`: ${{ results }}"
      - if: { keep_going: false }
        unless: { exit_codes: 0 }
        send: trap - EXIT; exit ${{ exit_codes }} ${{ nonce }}
        steps:
          - expect: { exit: any }
        fail: "`${{ command }}` exited with code ${{ exit_codes }}: ${{ results }}"
      - unless: { exit_codes: 0 }
        fail: "`${{ command }}` exited with code ${{ exit_codes }}."
        on_fail: continue
  - send: trap - EXIT; exit 0 ${{ nonce }}
  - id: ended
    expect: { exit: any }

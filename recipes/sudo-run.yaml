name: sudo-run
description: Run shell commands as root or another user through one sudo, and capture their `results` and `exit_codes`.
tags: [system, root]
requires: [sudo]

params:
  commands: { description: Commands for `sh`. Directory and variables carry over., type: list }
  password: { description: The password that sudo asks for., secret: true, required: false }
  user: { description: "Who runs the commands, if not root.", required: false }
  keep_going: { description: Go on after a command that fails., type: boolean, default: false }
  timeout: { description: How long one command may take before the run pauses., type: duration, default: 10m }

spawn:
  - sudo
  - { if: user, args: ["--user=${{ user }}"] }
  - --
  - sh
  - -c
  - stty -echo; printf %s ${{ nonce }}:${{ nonce }}; read -r line; eval "$line"
env: { LANGUAGE: C, SUDO_PROMPT: "[sudo] password for %p: " }

use:
  - { pack: sudo, with: { password: "${{ password }}", mark: "${{ nonce }}" } }

steps:
  # Until the shell has started, only sudo can ask, whatever its words.
  - id: login
    cases:
      - if: password
        expect: { regex: '[:：]\s*$', in: prompt }
        send: ${{ password }}
        again: true
      - expect: "${{ nonce }}:"
      - expect: { exit: any }
        capture: error
        fail: "The shell did not start: ${{ error }}"
  - id: run
    call: sh-run
    with: { commands: "${{ commands }}", keep_going: "${{ keep_going }}", timeout: "${{ timeout }}" }

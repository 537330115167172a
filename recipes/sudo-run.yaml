name: sudo-run
description: Run shell commands as root or another user through one sudo, and capture their `results` and `exit_codes`.
tags: [system, root]
requires: [sudo]

params:
  commands: { description: Commands for `sh`. Directory and variables carry over., type: list }
  password: { description: The password that sudo asks for., secret: true, required: false }
  user: { description: "Who runs the commands, if not root.", required: false }
  keep_going: { description: Go on after a command that exits with an error., type: boolean, default: false }
  timeout: { description: How long one command may take before the run pauses., type: duration, default: 10m }

spawn:
  - sudo
  - { if: user, args: ["--user=${{ user }}"] }
  - --
  - sh
  - -c
  - stty -echo; printf '%s\r\033[K' ${{ nonce }}; exec sh >/dev/null 2>&1
env: { LANGUAGE: C, SUDO_PROMPT: "[sudo] password for %p: " }

use:
  - { pack: sudo, with: { password: "${{ password }}" } }

steps:
  - id: run
    call: sh-run
    with: { commands: "${{ commands }}", keep_going: "${{ keep_going }}", timeout: "${{ timeout }}" }

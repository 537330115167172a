name: u-boot
description: >-
  Stop U-Boot's autoboot, run commands at its prompt, and capture their `results` and `exit_codes`. The board may also be
  at its prompt already. It needs the hush shell, which most builds have.
tags: [network, device, serial, bootloader, qemu]

params:
  console:
    { description: "The command that shows the board's console, such as qemu or socat, word by word.", type: list }
  commands:
    { description: "Commands that come back to the prompt, so not `boot` or `reset`.", type: list, pattern: '[^#\n]+' }
  prompt: { description: The board's prompt., default: "=>" }
  keep_going: { description: Go on after a command that fails., type: boolean, default: false }
  timeout:
    { description: How long the start or one command may take before the run pauses., type: duration, default: 10m }

spawn: ["${{ console }}"]
timeout: ${{ timeout }}
finish: close

handlers:
  - expect: { exit: any }
    capture: error
    fail: "The console closed: ${{ error }}"

steps:
  - id: start
    patient: true
    cases:
      - { expect: { regex: "to (?:stop|abort) autoboot" }, type: " " }
      - { expect: &prompt { regex: "^${{ prompt }} *$", in: prompt }, goto: each }
      # A board at its prompt says nothing. Enter alone would repeat its last command.
      - { expect: { idle: 2s }, send: " " }
  - { expect: *prompt, patient: true }
  - id: each
    for_each: commands
    as: command
    steps:
      - send: ${{ command }}; echo ${{ nonce }}=$?
      - id: result
        capture: results
        cases:
          - expect: { regex: '${{ nonce }}=(?<exit_codes>\d+)\n' }
          - expect: { regex: "^(?:${{ prompt }}|>) $", in: prompt }
            fail: "U-Boot could not read `${{ command }}`. Look for an open quote, or a line that is too long. ${{ results }}"
      - expect: *prompt
      - unless: { exit_codes: 0 }
        if: { keep_going: false }
        fail: "`${{ command }}` failed: ${{ results }}"

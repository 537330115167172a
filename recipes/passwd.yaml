name: passwd
description: Change a password with passwd. A wrong current password or a rejected new one is typed only once.
tags: [system, password]
requires: [passwd]

params:
  new_password: { description: The password to set., secret: true }
  current_password: { description: "Needed for your own account, unless you are root.", secret: true, required: false }
  user: { description: "Whose password to change, if not your own.", required: false }
  sudo: { description: "Run it through sudo, for another `user`.", type: boolean, default: false }
  sudo_password: { description: The password that sudo asks for., secret: true, required: false }

spawn:
  # With sudo a missing `user` is an error: passwd alone would change root's password.
  - { if: sudo, args: [sudo, --, passwd, --, "${{ user }}"] }
  - { unless: sudo, args: [passwd] }
  - { unless: sudo, if: user, args: [--, "${{ user }}"] }
env: { LANGUAGE: C, LC_ALL: C.UTF-8, SUDO_PROMPT: "[sudo] password for %p: " }

use:
  - { pack: sudo, with: { password: "${{ sudo_password }}" } }

handlers:
  - id: current
    if: current_password
    expect: { regex: '^(Current|Old|\(current\) UNIX) password: ?$', ignore_case: true, in: prompt }
    send: ${{ current_password }}
  - id: refused
    expect: { exit: any }
    capture: error
    fail: "No password was set: ${{ error }}"

steps:
  - id: new
    expect: &new { regex: "^(Enter )?new (UNIX )?password: ?$", ignore_case: true, in: prompt }
    send: ${{ new_password }}
  - id: retype
    cases:
      - expect: { regex: "^Re(type|-enter) (new )?(UNIX )?password: ?$", ignore_case: true, in: prompt }
        send: ${{ new_password }}
      - &rejected
        expect: *new
        capture: error
        fail: "The new password was rejected: ${{ error }}"
  # From here on the password may have changed, so only passwd's own word says that it has not.
  - id: verdict
    cases:
      - expect: { regex: '^passwd: (.* updated successfully|password (for \S+ )?changed)' }
      - *rejected
      - expect: { regex: '^(?<verdict>passwd: .*\b(unchanged|error|fail(ed|ure)|denied)\b.*)\n', ignore_case: true }
        capture: error
        fail: "No password was set: ${{ error }} ${{ verdict }}"
      # macOS says nothing when it has worked.
      - expect: { exit: 0 }
      - expect: { exit: any }
        capture: error
        fail: "The new password was typed, but passwd did not confirm it. Try which one works. ${{ error }}"

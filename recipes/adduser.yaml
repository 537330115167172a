name: adduser
description: Create an account with a home folder and a password, using Debian's adduser. Needs root or `sudo`.
tags: [system, account]

params:
  user: { description: The name of the new account. }
  password: { description: Its password., secret: true }
  full_name: { description: The person's name., default: "", pattern: "[^:,=]*" }
  sudo: { description: Run it through sudo., type: boolean, default: false }
  sudo_password: { description: The password that sudo asks for., secret: true, required: false }

spawn:
  - { if: sudo, args: [sudo, --] }
  - /usr/sbin/adduser
  - --
  - ${{ user }}
env: { LANGUAGE: C, LC_ALL: C.UTF-8, SUDO_PROMPT: "[sudo] password for %p: " }

handlers:
  - id: refused
    expect: { exit: any }
    capture: error
    fail: "adduser stopped: ${{ error }}"

steps:
  - id: password
    call: passwd
    with: { new_password: "${{ password }}", sudo_password: "${{ sudo_password }}" }
  - id: details
    cases:
      - expect: { text: "Full Name []:", in: prompt }
        send: ${{ full_name }}
        again: true
      - expect: { regex: '(Room Number|Work Phone|Home Phone|Other) \[\]:', in: prompt }
        keys: [Enter]
        again: true
      - expect: { text: "Is the information correct? [Y/n]", in: prompt }
        send: y
  - id: finished
    expect: { exit: 0 }

name: ssh-login
description: Log in over SSH and leave the terminal open at the server's prompt, whatever that looks like.
tags: [ssh, login]
requires: [ssh]

params:
  host:
    {
      description: "A host name, address or ssh_config alias, or `user@host`.",
      pattern: '(?:\w[\w.@+-]*@)?[\w.:][\w.:%-]*',
    }
  port: { description: "The server's port, if not 22.", type: integer, required: false }
  user: { description: "The account on the server, unless `host` has one.", required: false }
  password: { description: The account's password., secret: true, required: false }
  jump_password: { description: Typed at the first jump host that asks for a password., secret: true, required: false }
  identity: { description: A private key file to log in with., type: path, required: false }
  passphrase: { description: Unlocks the private key., secret: true, required: false }
  fingerprint: { description: The key that a host not yet known must have., pattern: "SHA256:.{43}", required: false }
  known_hosts: { description: A file to use in place of ~/.ssh/known_hosts., type: path, required: false }
  config: { description: A file to use in place of ~/.ssh/config., type: path, required: false }

spawn:
  - ssh
  - -oControlPath=none
  - -oStrictHostKeyChecking=ask
  - -oNumberOfPasswordPrompts=1
  - { if: port, args: ["-oPort=${{ port }}"] }
  - { if: user, unless: { host: { regex: "@" } }, args: ["-oUser=${{ user | json }}"] }
  - { if: identity, args: [-i, "${{ identity }}"] }
  - { if: known_hosts, args: ["-oUserKnownHostsFile=${{ known_hosts | json }}"] }
  - { if: config, args: [-F, "${{ config }}"] }
  - -enone # so that a typed line which starts with ~ reaches the server
  - --
  - ${{ host }}
env: { SSH_ASKPASS_REQUIRE: never }
finish: keep

steps:
  - id: login
    call: ssh-auth
    with:
      host: ${{ host }}
      password: ${{ password }}
      jump_password: ${{ jump_password }}
      passphrase: ${{ passphrase }}
      fingerprint: ${{ fingerprint }}
  - id: prompt
    patient: true
    cases:
      - expect: { regex: '^WARNING: Your password has expired\.' }
        yield: The password has expired, and the server wants a new one. Change it by hand, then log in again.
      - expect: { regex: '\S', in: prompt }
      - expect: { exit: any }
        capture: error
        fail: "The server ended the session: ${{ error }}"
      # A prompt may be empty, or end with a newline.
      - expect: { idle: 3s }

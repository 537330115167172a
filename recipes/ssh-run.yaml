name: ssh-run
description: Run shell commands on a server over one SSH connection, and capture their `results` and `exit_codes`.
tags: [ssh, remote]
requires: [ssh]

params:
  commands: { description: Commands for the server's `sh`. Directory and variables carry over., type: list }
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
  sudo_password: { description: For commands that use sudo on the server., secret: true, required: false }
  keep_going: { description: Go on after a command that fails., type: boolean, default: false }
  timeout: { description: How long one command may take before the run pauses., type: duration, default: 10m }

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
  - -tt
  - -enone # so that a line which starts with ~ reaches the server
  - --
  - ${{ host }}
  - exec sh -c 'stty -echo; printf %s ${{ nonce }}; read -r line; eval "$line"'
env: { SSH_ASKPASS_REQUIRE: never }

use:
  - { pack: sudo, with: { password: "${{ sudo_password }}", mark: "${{ nonce }}" } }

steps:
  - id: login
    call: ssh-auth
    with:
      host: ${{ host }}
      password: ${{ password }}
      jump_password: ${{ jump_password }}
      passphrase: ${{ passphrase }}
      fingerprint: ${{ fingerprint }}
  - id: run
    call: sh-run
    with: { commands: "${{ commands }}", keep_going: "${{ keep_going }}", timeout: "${{ timeout }}" }

name: ssh-fleet
description: >-
  Run shell commands on many servers at once, and capture the `results`, `exit_codes` and `failure` of each. A host that
  is down, hangs or asks a question fails alone, and never pauses the run.
tags: [ssh, remote, hosts, parallel]
requires: [ssh]

params:
  hosts:
    description: Host names, addresses or ssh_config aliases, each with an optional `user@`.
    type: list
    pattern: '(?:\w[\w.@+-]*@)?[\w.:][\w.:%-]*'
  commands: { description: Commands for each server's `sh`. Directory and variables carry over., type: list }
  port: { description: "The servers' port, if not 22.", type: integer, required: false }
  user: { description: "The account on the servers that have no `user@`.", required: false }
  password: { description: The account's password., secret: true, required: false }
  jump_password: { description: Typed at the first jump host that asks for a password., secret: true, required: false }
  identity: { description: A private key file to log in with., type: path, required: false }
  passphrase: { description: Unlocks the private key., secret: true, required: false }
  new_hosts:
    { description: What to do with a host whose key is not yet known., choices: [refuse, trust], default: refuse }
  known_hosts: { description: A file to use in place of ~/.ssh/known_hosts., type: path, required: false }
  config: { description: A file to use in place of ~/.ssh/config., type: path, required: false }
  sudo_password: { description: For commands that use sudo on the servers., secret: true, required: false }
  parallel: { description: How many hosts to work on at a time., type: integer, default: 10 }
  keep_going:
    {
      description: "Go on after a command that fails, and complete though hosts failed.",
      type: boolean,
      default: false,
    }
  timeout: { description: "How long one host may take in all, before it fails.", type: duration, default: 10m }

steps:
  - id: each
    for_each: hosts
    as: host
    parallel: ${{ parallel }}
    on_fail: continue
    # Both would pause. The deadline alone ends a wait, and that is a failure.
    timeout: none
    patient: true
    run:
      deadline: ${{ timeout }}
      spawn:
        - ssh
        - -oControlPath=none
        - -oConnectTimeout=30
        - -oNumberOfPasswordPrompts=1
        - { if: { new_hosts: refuse }, args: [-oStrictHostKeyChecking=yes] }
        - { if: { new_hosts: trust }, args: [-oStrictHostKeyChecking=accept-new] }
        - { unless: password, args: [-oPasswordAuthentication=no, -oKbdInteractiveAuthentication=no] }
        - { if: port, args: ["-oPort=${{ port }}"] }
        - { if: user, unless: { host: { regex: "@" } }, args: ["-oUser=${{ user | json }}"] }
        - { if: identity, args: [-i, "${{ identity }}"] }
        - { if: known_hosts, args: ["-oUserKnownHostsFile=${{ known_hosts | json }}"] }
        - { if: config, args: [-F, "${{ config }}"] }
        - -tt
        - -enone
        - --
        - ${{ host }}
        - exec sh -c 'stty -echo; printf %s ${{ nonce }}; read -r line; eval "$line"'
      env: { SSH_ASKPASS_REQUIRE: never }
      use:
        - { pack: sudo, with: { password: "${{ sudo_password }}", mark: "${{ nonce }}" } }
      handlers:
        - expect: { regex: '^No \S+ host key is known for ' }
          fail: The host's key is not known. Add it to known_hosts, or pass `new_hosts=trust`.
        - expect: { regex: "^The authenticity of host " }
          fail: A jump host's key is not known. Add it to known_hosts.
        - unless: passphrase
          expect: { regex: "^Enter passphrase for key '.+': $", in: prompt }
          keys: [Enter]
        - unless: sudo_password
          expect: { regex: '^\[(?:sudo|судо)[\]:].*[:：]\s*$', in: prompt }
          fail: sudo asks for a password. Pass `sudo_password`.
      steps:
        - call: ssh-auth
          with:
            host: ${{ host }}
            password: ${{ password }}
            jump_password: ${{ jump_password }}
            passphrase: ${{ passphrase }}
            batch: true
        - call: sh-run
          with: { commands: "${{ commands }}", keep_going: "${{ keep_going }}", timeout: none }
  - id: verdict
    if: failure
    unless: keep_going
    fail: Some hosts failed. The captures have an entry for each host, and `failure` says why.

name: ssh-copy-id
description: Add a public key to the account's authorized_keys on a server, unless the key already works there.
tags: [ssh, key]
requires: [ssh-copy-id]

params:
  path:
    description: "The key to install: the private key file, or the .pub beside it."
    type: path
    # ssh-copy-id evaluates this path as shell code between double quotes, and hands it to dirname.
    pattern: '[^-"`$\\][^"`$\\]*'
  host:
    {
      description: "A host name, address or ssh_config alias, or `user@host`.",
      pattern: '(?:\w[\w.@+-]*@)?[\w.:][\w.:%-]*',
    }
  port: { description: "The server's port, if not 22.", type: integer, required: false }
  user: { description: "The account on the server, unless `host` has one.", required: false }
  password: { description: The account's password., secret: true, required: false }
  jump_password: { description: Typed at the first jump host that asks for a password., secret: true, required: false }
  passphrase: { description: Unlocks the private key., secret: true, required: false }
  fingerprint: { description: The key that a host not yet known must have., pattern: "SHA256:.{43}", required: false }
  known_hosts: { description: A file to use in place of ~/.ssh/known_hosts., type: path, required: false }
  config: { description: A file to use in place of ~/.ssh/config., type: path, required: false }

spawn:
  - ssh-copy-id
  - -i
  - ${{ path }}
  - -oControlPath=none
  - -oStrictHostKeyChecking=ask
  - -oNumberOfPasswordPrompts=1
  - { if: port, args: ["-oPort=${{ port }}"] }
  - { if: user, unless: { host: { regex: "@" } }, args: ["-oUser=${{ user | json }}"] }
  - { if: known_hosts, args: ["-oUserKnownHostsFile=${{ known_hosts | json }}"] }
  - { if: config, args: [-F, "${{ config }}"] }
  - ${{ host }}
env: { SSH_ASKPASS_REQUIRE: never, LANGUAGE: C }

handlers:
  - id: no-scratch-folder
    expect: { regex: '^(?<error>mktemp: .*(Read-only file system|Permission denied))\n' }
    fail: ${{ error }}
    hint: >-
      ssh-copy-id needs to write in ~/.ssh, which a sandbox keeps read-only. Run again with `sandbox_permissions` and a
      `justification`.
  - { expect: "INFO: attempting to log in with the new key", goto: try-key }
  - { expect: "key(s) remain to be installed", goto: login }

steps:
  # It connects twice before it logs in. Those tries hide the client's log, and only a jump host asks for a password.
  - id: try-version
    call: ssh-auth
    with: &trial
      jump_password: ${{ jump_password }}
      passphrase: ${{ passphrase }}
      fingerprint: ${{ fingerprint }}
    goto: installed
  - { id: try-key, call: ssh-auth, with: *trial, goto: installed }
  - id: login
    call: ssh-auth
    with:
      host: ${{ host }}
      password: ${{ password }}
      jump_password: ${{ jump_password }}
      passphrase: ${{ passphrase }}
      fingerprint: ${{ fingerprint }}
  - id: installed
    cases:
      - expect: { exit: 0 }
      - expect: { exit: any }
        capture: error
        fail: "The key was not installed: ${{ error }}"

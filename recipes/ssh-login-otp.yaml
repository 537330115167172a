name: ssh-login-otp
description: >-
  Log in over SSH to a server that also asks for a one-time code, and leave the terminal open at its prompt. `oathtool`
  makes the code when the server asks for it.
tags: [ssh, login, totp, 2fa]
requires: [ssh, oathtool, sh]

params:
  host:
    {
      description: "A host name, address or ssh_config alias, or `user@host`.",
      pattern: '(?:\w[\w.@+-]*@)?[\w.:][\w.:%-]*',
    }
  otp_key: { description: "The TOTP key in base32, as an authenticator app takes it.", secret: true }
  otp_prompt:
    description: "A regex for words in the server's question, in any letter case."
    default: verification code|one-time|passcode|token|\botp\b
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
  - -enone
  - --
  - ${{ host }}
env: { SSH_ASKPASS_REQUIRE: never }
finish: keep

handlers:
  - id: code
    # A name such as `otp-gateway` stands in the first word, `(user@host)` or `user@host's`, and must not count.
    expect:
      regex: '^(?:\(\S+\) )?(?:[^(@][^@]*)?(?:${{ otp_prompt | regex }})[^@]*: ?$'
      ignore_case: true
      in: prompt
    max: 1
    steps:
      - secret: true
        run:
          # Other users can read a program's arguments, so the key goes through a pipe.
          spawn: printf '%s\n' "$KEY" | oathtool --totp --base32 -
          env: { KEY: "${{ otp_key }}" }
          steps:
            - cases:
                - expect: { regex: '^(?<code>\d{6})\n' }
                - { expect: { exit: any }, fail: "oathtool made no code. Is `otp_key` in base32?" }
      - send: ${{ code }}

steps:
  - call: ssh-login
    with:
      host: ${{ host }}
      password: ${{ password }}
      jump_password: ${{ jump_password }}
      passphrase: ${{ passphrase }}
      fingerprint: ${{ fingerprint }}

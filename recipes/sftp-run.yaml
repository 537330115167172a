name: sftp-run
description: >-
  Run sftp commands over one connection, and capture their `results`. They do just what they say, so `get` and `put`
  replace a file of the same name; `scp-copy` asks first.
tags: [ssh, files]
requires: [sftp, sh]

params:
  commands: { description: "sftp commands, such as `cd logs` or `get app.log`.", type: list }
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
  keep_going: { description: Go on after a command that fails., type: boolean, default: false }
  timeout: { description: How long one command may take before the run pauses., type: duration, default: 10m }

# Only in a batch does sftp tell success from failure. There "@" hides a line's echo and "-" forgives its error.
spawn:
  - sh
  - -c
  - |
    host=${{ host | shell }}
    # The brackets are for the colons of an IPv6 address.
    case $host in *@*) remote=${host%@*}@[${host##*@}] ;; *) remote=[$host] ;; esac
    if [ ${{ keep_going | shell }} = true ]; then prefix=@-; else prefix=@; fi
    for command in ${{ commands | shell }}; do
      printf '%s\n' "$command" | sed "s/^[[:space:]]*/$prefix/"
      echo '@!echo ${{ nonce }}'
    done | sftp -oBatchMode=no -b - "$@" -- "$remote"
  - sh
  # ssh-auth's `spawn_args`, which do not reach a client that sh starts.
  - -oLogLevel=VERBOSE
  - -oIgnoreUnknown=*
  - -oLogVerbose=*:kex_exchange_identification*
  - -oControlPath=none
  - -oStrictHostKeyChecking=ask
  - -oNumberOfPasswordPrompts=1
  - { if: port, args: ["-oPort=${{ port }}"] }
  - { if: user, unless: { host: { regex: "@" } }, args: ["-oUser=${{ user | json }}"] }
  - { if: identity, args: [-i, "${{ identity }}"] }
  - { if: known_hosts, args: ["-oUserKnownHostsFile=${{ known_hosts | json }}"] }
  - { if: config, args: [-F, "${{ config }}"] }
env: { SSH_ASKPASS_REQUIRE: never, SHELL: /bin/sh, LC_ALL: C.UTF-8 }

steps:
  - id: login
    call: ssh-auth
    with:
      host: ${{ host }}
      password: ${{ password }}
      jump_password: ${{ jump_password }}
      passphrase: ${{ passphrase }}
      fingerprint: ${{ fingerprint }}
  - id: each
    for_each: commands
    as: command
    timeout: ${{ timeout }}
    patient: true
    steps:
      - id: result
        capture: results
        cases:
          - expect: "${{ nonce }}\n"
          - id: bye
            expect: { exit: 0 }
            done: true
          - expect: { exit: any }
            capture: error
            fail: "`${{ command }}` failed: ${{ error }}"

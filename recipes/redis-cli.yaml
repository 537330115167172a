name: redis-cli
description: Run commands in redis-cli, and capture their `results` and `errors`.
tags: [repl, database, redis]
requires: [redis-cli]

params:
  commands: { description: Redis commands. Each line of an entry is one command., type: list }
  host: { description: The server's name or address., default: 127.0.0.1 }
  port: { description: The server's port., type: integer, default: 6379 }
  user: { description: The ACL user to log in as., required: false }
  password: { description: The server's or the user's password., secret: true, default: "" }
  database: { description: The database's number., type: integer, default: 0 }
  keep_going: { description: Go on after a command that fails., type: boolean, default: false }
  timeout: { description: How long one command may take before the run pauses., type: duration, default: 10m }

spawn:
  - { unless: password, args: [env, -u, REDISCLI_AUTH] }
  - redis-cli
  - -h
  - ${{ host }}
  - -p
  - ${{ port }}
  - -n
  - ${{ database }}
  - { if: user, args: [--user, "${{ user }}"] }
# A dumb terminal has no hints and no completion. It would also echo a typed password, hence the variable.
env: { TERM: dumb, REDISCLI_AUTH: "${{ password }}", REDISCLI_HISTFILE: /dev/null }

steps:
  - unless: spawned
    if: { commands: { regex: '\t' } }
    fail: A command has a tab, which an open client takes as a request to complete it. Nothing was typed. Use spaces.
  - id: connect
    cases:
      - if: spawned
        expect: { regex: '^(?<error>(?:Could not connect to|AUTH failed:|SELECT \d+ failed:) .+)\n' }
        fail: ${{ error }}
      - expect: { regex: '^\S+> $', in: prompt }
  - call: repl-run
    with:
      commands: ${{ commands }}
      # Replies are quoted and end their line, so none can pass for a prompt.
      prompt: '^(?:\S+|not connected)> $'
      error_line: '\(error\) .+|Invalid argument\(s\)|Could not connect to .+'
      keep_going: ${{ keep_going }}
      timeout: ${{ timeout }}
  - if: spawned
    send: quit

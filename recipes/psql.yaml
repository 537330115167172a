name: psql
description: Run SQL and backslash commands in PostgreSQL's psql, and capture their `results` and `errors`.
tags: [repl, sql, database, postgresql]
requires: [psql]

params:
  commands: { description: SQL or backslash commands. The last semicolon is optional., type: list }
  host: { description: The server's name or address; or the folder of its socket., required: false }
  port: { description: The server's port., type: integer, required: false }
  user: { description: The role to log in as., required: false }
  password: { description: Typed once if the server asks., secret: true, required: false }
  database: { description: The database's name., required: false }
  keep_going: { description: Go on after a command that fails., type: boolean, default: false }
  timeout: { description: How long one command may take before the run pauses., default: 10m }

spawn:
  - psql
  - --no-psqlrc
  - --no-readline
  - --pset=pager=off
  - { if: host, args: ["--host=${{ host }}"] }
  - { if: port, args: ["--port=${{ port }}"] }
  - { if: user, args: ["--username=${{ user }}"] }
  - { if: database, args: ["--dbname=${{ database }}"] }
env: { LANGUAGE: C, LC_ALL: C.UTF-8 }
use: [pager]

steps:
  - id: login
    cases:
      - if: password
        expect: { regex: "^Password(?: for user .+)?: $", in: prompt }
        send: ${{ password }}
        again: true
      - expect: { exit: any }
        capture: error
        fail: ${{ error }}
      - expect: &usual { regex: "[#>] $", in: prompt }
        send: \set old1 :PROMPT1 \set old2 :PROMPT2 \set PROMPT1 '${{ nonce }}> ' \set PROMPT2 '${{ nonce }}+ '
  - expect: { text: "${{ nonce }}> ", in: prompt }
  - call: repl-run
    with:
      commands: ${{ commands }}
      prompt: "${{ nonce }}> $"
      continuation: '${{ nonce }}\+ $'
      terminator: \g
      error_line: '(?:ERROR|FATAL|PANIC):  .+|invalid command \\.+|\\\w+: .+|.+: No such file or directory|connection to server .+ failed: .+'
      keep_going: ${{ keep_going }}
      timeout: ${{ timeout }}
  - id: restore
    send: \set PROMPT1 :old1 \set PROMPT2 :old2 \unset old1 \unset old2
  - expect: *usual
  - if: spawned
    send: \quit

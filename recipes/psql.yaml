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
  timeout: { description: How long one command may take before the run pauses., type: duration, default: 10m }

spawn:
  - psql
  - --no-psqlrc
  - --no-readline
  - { if: host, args: ["--host=${{ host }}"] }
  - { if: port, args: ["--port=${{ port }}"] }
  - { if: user, args: ["--username=${{ user }}"] }
  - { if: database, args: ["--dbname=${{ database }}"] }
env: { LANGUAGE: C, LC_ALL: C.UTF-8 }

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
      - expect: { regex: "[#>] $", in: prompt }
  # The server words its errors in its own language, so the prompt is made to show their code.
  - id: prepare
    send: >-
      \pset pager off \set old_prompt1 :PROMPT1 \set old_prompt2 :PROMPT2
      \set PROMPT1 '${{ nonce }}%:LAST_ERROR_SQLSTATE:> ' \set PROMPT2 '${{ nonce }}+ '
  - expect: { regex: '${{ nonce }}\w*> $', in: prompt }
  - call: repl-run
    with:
      commands: ${{ commands }}
      before: "\\set LAST_ERROR_SQLSTATE\n"
      prompt: '${{ nonce }}\w*> $'
      error_prompt: '${{ nonce }}\w+> $'
      # psql's own errors have no code.
      error_line: "(?:invalid command \\\\|\\\\\\w+: (?:missing|invalid|unknown|could not|error)|connection to server \
        |The connection to the server was lost|You are currently not connected).+|.+: No such file or directory"
      continuation: '${{ nonce }}\+ $'
      terminator: \g
      cleanup: \set PROMPT1 :old_prompt1 \set PROMPT2 :old_prompt2 \unset old_prompt1 \unset old_prompt2
      keep_going: ${{ keep_going }}
      timeout: ${{ timeout }}
  - if: spawned
    send: \quit

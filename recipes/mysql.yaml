name: mysql
description: Run SQL in the MySQL or MariaDB client, and capture the `results` and `errors`.
tags: [repl, sql, database, mariadb]

params:
  commands: { description: SQL or client commands. The last semicolon is optional., type: list }
  host: { description: The server's name or address., required: false }
  port: { description: The server's port., type: integer, required: false }
  user: { description: The account to log in as., required: false }
  password: { description: The account's password., secret: true, required: false }
  database: { description: The database to use., required: false }
  program: { description: "The client to start, such as `mariadb`.", default: mysql }
  keep_going: { description: Go on after a command that fails., type: boolean, default: false }
  timeout: { description: How long one command may take before the run pauses., type: duration, default: 10m }

spawn:
  - ${{ program }}
  - "--prompt=mysql> "
  - --skip-pager
  - --skip-auto-rehash
  - --no-beep
  - { if: host, args: ["--host=${{ host }}"] }
  - { if: port, args: ["--port=${{ port }}"] }
  - { if: user, args: ["--user=${{ user }}"] }
  - { if: password, args: [--password] }
  - { if: database, args: ["--database=${{ database }}"] }
# On an Emacs terminal libedit stands aside, so a tab stays a tab.
env: { TERM: emacs, MYSQL_HISTFILE: /dev/null, LC_ALL: C.UTF-8 }

steps:
  - unless: spawned
    if: { commands: { regex: '\t' } }
    fail: A command has a tab, which an open client takes as a request to complete it. Nothing was typed. Use spaces.
  - id: login
    cases:
      - if: password
        expect: { text: "Enter password:", in: prompt }
        send: ${{ password }}
        again: true
      - expect: { exit: any }
        capture: error
        fail: ${{ error }}
      - expect: { regex: "> $", in: prompt }
  - call: repl-run
    with:
      commands: ${{ commands }}
      # Results always end their last line, so none can pass for a prompt.
      prompt: '^\S.*> $'
      continuation: '^ {3,4}(?:[-''"`]|/\*)> $'
      terminator: \g
      error_line: 'ERROR(?: \d+ \(\w+\))?: .*'
      keep_going: ${{ keep_going }}
      timeout: ${{ timeout }}
  - if: spawned
    send: quit

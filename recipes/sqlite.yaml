name: sqlite
description: Run SQL and dot-commands in the SQLite shell, and capture their `results` and `errors`.
tags: [repl, sql, database]
requires: [sqlite3]

params:
  commands: { description: SQL or dot-commands. The last semicolon is optional., type: list }
  database: { description: The database file. It is created if need be., default: ":memory:", pattern: "[^-].*" }
  keep_going: { description: Go on after a command that fails., type: boolean, default: false }
  timeout: { description: How long one command may take before the run pauses., type: duration, default: 10m }

# The user's ~/.sqliterc could change the prompt and the output format, and later versions draw boxes by default.
spawn: [sqlite3, -init, /dev/null, -list, "${{ database }}"]
env: { SQLITE_HISTORY: "" }

steps:
  - id: open
    cases:
      - if: spawned
        expect: { regex: '^Error: (?<error>unable to open .+)\n' }
        fail: ${{ error }}
      - expect: { regex: "^sqlite> $", in: prompt }
        send: .prompt "${{ nonce }}> " "${{ nonce }}+ "
  - expect: { text: "${{ nonce }}> ", in: prompt }
  - call: repl-run
    with:
      commands: ${{ commands }}
      prompt: "${{ nonce }}> $"
      # Later versions write what is left open, such as a quote, over the first three characters.
      continuation: '(?:${{ nonce }}|^.{3}[0-9a-f]{14})\+ $'
      terminator: ;
      # Rows are printed bare, and one may well begin with "Error: ".
      error_line:
        "(?:(?:Parse|Runtime) error(?: near line \\d+)?: |Error near line \\d+: |line \\d+: +(?:\\^--- |cannot )|Usage: \\.\
        |Cannot change to directory |Error: \\S+: cannot open \
        |Error: (?:unknown |cannot |unable to |no such |near |in prepare|stepping|mode should|file is not)).+"
      cleanup: .prompt "sqlite> " "   ...> "
      keep_going: ${{ keep_going }}
      timeout: ${{ timeout }}
  - if: spawned
    steps:
      - send: .exit
      # The code is 1 if any command failed, also with `keep_going`.
      - expect: { exit: [0, 1] }

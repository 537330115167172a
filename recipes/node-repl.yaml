name: node-repl
description: >-
  Run commands in a new Node.js REPL, or in one that is already open, and capture their `results` and `errors`.
tags: [repl, node, javascript]

params:
  commands:
    { description: JavaScript source. Names carry over and `await` works; the last value is printed., type: list }
  program: { description: The interpreter to start., default: node }
  keep_going: { description: Go on after a command that fails., type: boolean, default: false }
  timeout: { description: How long one command may take before the run pauses., type: duration, default: 10m }

spawn: ["${{ program }}"]
# No colours, no previews, and nothing added to the user's history.
env: { TERM: dumb, NODE_REPL_HISTORY: "" }

steps:
  # Each command goes as one string literal to a second REPL that shares the globals and has no line editor. Its
  # output comes back between markers that nothing can imitate.
  - id: prepare
    expect: &prompt { regex: "> $", in: prompt }
    send: >-
      { const mark = (...words) => console.log('\n${{ nonce }}', ...words), none = Symbol();
      const streams = { input: new (require('node:stream').PassThrough)(), output: process.stdout, terminal: false };
      const server = require('node:repl').start({ ...streams, prompt: '', useGlobal: true, ignoreUndefined: true });
      globalThis.run_${{ nonce }} = async function run(source) {
      mark('begin'); server.lastError = none;
      await new Promise(function evaluate(resolve) { server.prompt = resolve; server.emit('line', source) });
      const incomplete = server.getPrompt() !== '';
      if (incomplete) { server.clearBufferedCommand(); server.emit('line', 'throw new SyntaxError("Unexpected end of input")') }
      if (server.lastError === none) mark('end'); else mark('end', String(server.lastError).replace(/\s+/g, ' ') || 'Uncaught') };
      mark('ready') }
  - expect: "${{ nonce }} ready\n"
  - id: each
    for_each: commands
    as: command
    steps:
      - expect: *prompt
        send: await run_${{ nonce }}(${{ command | json }})
      # Node's line editor is slow to take a long command.
      - expect: "${{ nonce }} begin\n"
        timeout: ${{ timeout }}
      - id: result
        timeout: ${{ timeout }}
        capture: results
        cases:
          - expect: { regex: '${{ nonce }} end(?: (?<errors>.+))?\n' }
          - expect: { exit: any }
            fail: The program ended before its next prompt. ${{ results }}
      - if: errors
        unless: keep_going
        fail: "`${{ command }}` failed: ${{ results }}"
  - expect: *prompt
    send: delete globalThis.run_${{ nonce }}
  - expect: *prompt
  - if: spawned
    send: .exit

name: telnet-run
description: >-
  Log in over telnet, run commands past any pager, and capture their `results` and `errors`. Telnet sends the password
  in the clear, so use it only on a network that you trust.
tags: [network, device, remote, login]
requires: [telnet]

params:
  commands: { description: Commands for the device or the shell., type: list }
  host: { description: A host name or address., pattern: '[\w.:][\w.:%-]*' }
  port: { description: The server's port., type: integer, default: 23 }
  user: { description: Typed if the server asks for a name., required: false }
  password: { description: Typed once if the server asks., secret: true, required: false }
  prompt:
    description: A regex for the prompt. The default takes `sw1#`, `<sw1>`, `me@host:~$` and the like.
    default: '^(?:\S+[#>$] ?|\[.+\][#$] |[#$] )$'
  error_line:
    description: A regex for a whole line that reports an error. Telnet carries no exit codes.
    default: '% ?[A-Z].+|Error: .+|-?\w*sh: .+'
  keep_going: { description: Go on after a command that fails., type: boolean, default: false }
  timeout: { description: How long one command may take before the run pauses., type: duration, default: 10m }

# With -E no character is telnet's own, so all that is typed reaches the server.
spawn: [telnet, -E, "${{ host }}", "${{ port }}"]
use: [pager]
finish: close

steps:
  - id: login
    cases:
      - expect: { regex: '^(?<error>Login incorrect|% ?(?:Login invalid|Authentication failed|Bad passwords?)).*\n' }
        fail: "The login failed: ${{ error }}"
      - if: user
        expect: { regex: "^(?:\\S+ )?(?:login|user ?name): ?$", ignore_case: true, in: prompt }
        send: ${{ user }}
        again: true
        max: 1
        on_max: { goto: refused }
      - if: password
        expect: { regex: "password: ?$", ignore_case: true, in: prompt }
        send: ${{ password }}
        again: true
        on_max: { goto: refused }
      - expect: { regex: "${{ prompt | regex }}", in: prompt }
      - expect: { exit: any }
        capture: error
        fail: "The connection failed: ${{ error }}"
  - call: repl-run
    with:
      commands: ${{ commands }}
      prompt: ${{ prompt }}
      error_line: ${{ error_line }}
      keep_going: ${{ keep_going }}
      timeout: ${{ timeout }}
    done: true
  - id: refused
    fail: "The login failed: the server asks again."

name: device-login
description: >-
  Run a login command that shows a one-time code, such as `gh auth login --web`. Tells the caller the `url` and the
  `code` for a person to enter there, then waits until the login is approved.
tags: [git, login, oauth, gh]
requires: [sh]

params:
  command: { description: A shell command. Not needed on a live terminal., type: text, required: false }
  url_pattern: { description: A regex for the address to visit., default: 'https?://\S*[\w/=]' }
  code_pattern:
    { description: A regex for the code. It is looked for after the word "code"., default: "[A-Z0-9][A-Z0-9-]{5,}" }
  timeout: { description: How long to wait for the approval., type: duration, default: 15m }

spawn: [sh, -c, --, "${{ command }}"]
# The person's browser may be on another machine, so whatever would open one prints the address instead.
env: { BROWSER: echo, GH_BROWSER: echo, GH_PROMPT_DISABLED: 1 }

handlers:
  - id: browser
    expect: { regex: "Press Enter to open .*browser", ignore_case: true, in: prompt }
    keys: [Enter]
  - id: refused
    expect: { exit: any }
    capture: error
    fail: "The login did not succeed: ${{ error }}"

steps:
  # The address and the code come in either order.
  - id: read
    cases:
      - unless: url
        expect: { regex: '(?<url>${{ url_pattern | regex }})[[:punct:]]*\s' }
      - unless: code
        expect: { regex: '\b(?i:code(?: is)?)\W+(?<code>${{ code_pattern | regex }})[[:punct:]]*\s' }
  - { unless: url, goto: read }
  - { unless: code, goto: read }
  - say: Open ${{ url }} and enter the code ${{ code }}
  - id: approval
    expect: { exit: 0 }
    timeout: ${{ timeout }}

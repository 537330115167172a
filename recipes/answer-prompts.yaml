name: answer-prompts
description: >-
  Run any command and answer its questions from a table, in whatever order they come, as Ansible's expect module does.
  Captures the `transcript`.
tags: [wizard, installer, ansible]

params:
  command: { description: A shell command. Not needed on a live terminal., type: text, required: false }
  responses:
    description: Maps a regex for a question to its answer, or to a list of answers for a question that comes again.
    type: map
    default: {}
  password: { description: The answer to `password_prompt`., secret: true, required: false }
  password_prompt:
    { description: A regex for the question that gets the password., default: "(?i)pass(?:word|phrase).*:" }
  password_count: { description: How often it may be typed; 2 where it must be confirmed., type: integer, default: 1 }
  timeout: { description: How long to wait for the next question or the end., default: 10m }

spawn: [sh, -c, --, "${{ command }}"]

steps:
  - id: questions
    timeout: ${{ timeout }}
    capture: transcript
    cases:
      - id: password
        if: password
        expect: { regex: "${{ password_prompt | regex }}", in: prompt }
        send: ${{ password }}
        max: ${{ password_count }}
        again: true
      - id: response
        for_each: responses
        as: response
        expect: { regex: "${{ response.key | regex }}" }
        send: ${{ response.value }}
        again: true
      - expect: { exit: 0 }

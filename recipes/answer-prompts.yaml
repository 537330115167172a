name: answer-prompts
description: >-
  Run any command and answer its questions and menus from a table, in whatever order they come, as Ansible's expect
  module does. Captures the `transcript`.
tags: [wizard, installer, ansible]
requires: [sh]

params:
  command:
    { description: A shell command. Not needed on a live terminal., type: text, required: false, pattern: '(?s).*\S.*' }
  responses:
    description: >-
      Maps a regex for the open question to its answer: text, `yes`, `no` or a menu's label. A list gives the labels to
      tick, or one answer for each time that the question comes. The longest match wins.
    type: map
    default: {}
  password: { description: "The answer to `password_prompt`, whoever asks it.", secret: true, required: false }
  password_prompt:
    description: A regex for the question that gets the password.
    default: (?i)pass(?:word|phrase)(?:.*:|$)
  password_count: { description: How often it may be typed; 2 where it must be confirmed., type: integer, default: 1 }
  timeout: { description: How long to wait for the next question or the end., type: duration, default: 10m }

spawn: [sh, -c, --, "${{ command }}"]

steps:
  - id: questions
    timeout: ${{ timeout }}
    capture: transcript
    cases:
      - id: password
        if: password
        expect: { regex: "${{ password_prompt | regex }}", in: question }
        answer: ${{ password }}
        max: ${{ password_count }}
        again: true
      - id: response
        for_each: responses
        as: response
        expect: { regex: "${{ response.key | regex }}", in: question }
        answer: ${{ response.value }}
        again: true
      - expect: { exit: 0 }

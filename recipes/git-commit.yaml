name: git-commit
description: >-
  Commit, or amend the last commit, through git's editor. Without `message` or `replace`, the run pauses and shows the
  message that git proposes. As in any editor, git drops the lines that start with #.
tags: [git, commit, editor]
requires: [git]

params:
  message: { description: The whole message. Empty keeps the one that git proposes., type: text, required: false }
  replace:
    description: In place of `message`, text in git's own and what takes its place.
    type: map
    required: false
  amend: { description: Replace the last commit., type: boolean, default: false }
  all: { description: Stage the changes of all tracked files first., type: boolean, default: false }

editor: true
spawn:
  - git
  # The user's own editor would outrank ours.
  - --config-env=core.editor=EDITOR
  - commit
  - { if: amend, args: [--amend] }
  - { if: all, args: [--all] }
env: { LANGUAGE: C }
# Hooks may run a test suite.
timeout: 10m

steps:
  - if: { message: { regex: . }, replace: { regex: "^" } }
    fail: Give `message` or `replace`, not both.
  - id: committed
    cases:
      - id: replace
        if: replace
        expect: { regex: "^Edit .*COMMIT_EDITMSG$", in: question }
        replace: ${{ replace }}
        again: true
      - id: message
        if: { message: { regex: "^" } }
        expect: { regex: "^Edit .*COMMIT_EDITMSG$", in: question }
        answer: ${{ message }}
        again: true
      - expect: { exit: 0 }
      - expect: { exit: any }
        capture: error
        fail: "git commit failed: ${{ error }}"

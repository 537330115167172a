name: git-rebase
description: >-
  Squash, reword, reorder or drop commits with `git rebase --interactive`. The run pauses at the plan and at each
  message that it was not given, and shows them.
tags: [git, rebase, squash, reword, editor]
requires: [git]

params:
  upstream: { description: "The commit that the others go on top of, such as HEAD~3 or main." }
  plan:
    {
      description: "The whole plan, with lines such as `squash 1a2b3c4`. Empty keeps git's.",
      type: text,
      required: false,
    }
  replace:
    description: "In place of `plan`, text in git's plan and what takes its place, as in { pick 1a2b3c4: squash 1a2b3c4 }."
    type: map
    required: false
  messages: { description: "The messages, in the order in which git asks. Empty keeps git's.", type: list, default: [] }

editor: true
spawn:
  - git
  # The user's own editors would outrank ours.
  - --config-env=core.editor=EDITOR
  - --config-env=sequence.editor=EDITOR
  # So that `pick` and a hash of any length are found.
  - { if: replace, args: [-c, core.abbrev=40, -c, rebase.abbreviateCommands=false] }
  - rebase
  - --interactive
  - --end-of-options
  - ${{ upstream }}
env: { LANGUAGE: C }
timeout: 10m

handlers:
  - id: failed
    expect: { exit: [1, 128, 129] }
    capture: error
    fail: "git rebase failed: ${{ error }}"
    hint: If `git status` shows a rebase in progress, go on with `git rebase --continue`, or undo it with `--abort`.

steps:
  - if: { plan: { regex: . }, replace: { regex: "^" } }
    fail: Give `plan` or `replace`, not both.
  - id: replace
    if: replace
    expect: { regex: "^Edit .*git-rebase-todo$", in: question }
    replace: ${{ replace }}
  - id: plan
    if: { plan: { regex: "^" } }
    unless: replace
    expect: { regex: "^Edit .*git-rebase-todo$", in: question }
    answer: ${{ plan }}
  - id: messages
    for_each: messages
    steps:
      - cases:
          - expect: { regex: "^Edit .*COMMIT_EDITMSG$", in: question }
            answer: ${{ item }}
          - expect: { exit: 0 }
            fail: "The rebase ended or stopped without asking for this message: ${{ item }}"
  - id: rebased
    expect: { exit: 0 }

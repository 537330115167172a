name: git-add-patch
description: Stage changes hunk by hunk with `git add --patch`. The run pauses at each `hunk` and asks what to do with it.
tags: [git, stage]
requires: [git]

params:
  paths: { description: The files or folders to go through. All tracked files by default., type: list, default: [] }

# The user's settings could make git act on single keys, or pass the diff through a filter.
spawn: [git, -c, interactive.singleKey=false, -c, color.diff=never, add, --patch, --, "${{ paths }}"]
env: { LANGUAGE: C, LC_ALL: C.UTF-8 }

steps:
  - id: hunks
    cases:
      - id: hunk
        expect: { regex: '^\(\d+/\d+\) Stage .+\? $', in: prompt }
        capture: hunk
        yield:
          message: >-
            Stage this hunk? y: yes; n: no; s: split it; a: this and the rest of the file; d: neither this nor the rest
            of the file; q: stop, and keep what is staged.
          into: answer
          choices: [y, n, s, a, d, q]
        send: ${{ answer }}
        again: true
      - expect: { exit: 0 }
      - expect: { exit: any }
        capture: error
        fail: "git add failed: ${{ error }}"

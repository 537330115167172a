// Commands that open an editor. The ways that type keys get vi.
import assert from 'node:assert/strict'
import { sh } from '../shell.mjs'

const THREE_COMMITS = `
  git init -q; git config user.name Bench; git config user.email bench@example.org
  for name in base totals typo; do echo $name >$name; git add $name; git commit -qm "Add $name"; done`

const editing = (cmd) => ({ cmd, cmdForKeys: `EDITOR=vi ${cmd}` })
const subjects = (place) => sh(place, 'git log --format=%s')

const commit = {
  name: 'git-commit',
  prepare: (place) => sh(place, `${THREE_COMMITS}; echo more >>totals; git add totals`),
  ...editing('git commit'),
  answers: [{ question: 'edit', answer: 'Fix the totals\n' }],
  turns: [[/Please enter/, ':1c\nFix the totals\n.\n:wq\n']],
  check: (place) => assert.equal(subjects(place), 'Fix the totals\nAdd typo\nAdd totals\nAdd base\n'),
}

const rebase = {
  name: 'git-rebase',
  prepare: (place) => sh(place, THREE_COMMITS),
  ...editing('git rebase -i HEAD~2'),
  answers: [
    { question: 'git-rebase-todo', replace: [{ old: '\npick', new: '\nsquash' }] },
    { question: 'COMMIT_EDITMSG', answer: 'Add the totals\n' },
  ],
  turns: [
    [/pick \w+ .*Add typo/, ':2s/pick/squash/|wq\n'],
    [/combination of 2/, ':%c\nAdd the totals\n.\n:wq\n'],
  ],
  check(place) {
    assert.equal(subjects(place), 'Add the totals\nAdd base\n')
    assert.equal(sh(place, 'git ls-files'), 'base\ntotals\ntypo\n')
  },
}

export const EDITOR_TASKS = [commit, rebase]

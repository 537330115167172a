import assert from 'node:assert/strict'
import { everyone, PEXPECT, REPORT_BUILD, TCL, US } from '../contenders.mjs'
import { formatCount } from '../format.mjs'
import { compare } from '../measure.mjs'
import { against } from '../targets.mjs'

const GIVE_UP_SECONDS = 10

/** A command that asks `count` questions, each after `before`, and fails on a wrong answer. */
export const askTimes = (count, before = '') =>
  `i=0; while [ $i -lt ${count} ]; do i=$((i+1)); ${before}printf "Step $i: continue? "; read -r answer; ` +
  `[ "$answer" = yes ] || exit 1; done; ${REPORT_BUILD}`

export function prompts({ repeats, sized }) {
  const count = sized(5000)
  const figures = compare(everyone('answer', askTimes(count)), repeats(7))
  return [{ work: `${formatCount(count)} prompts`, figures, targets: [against(TCL, 2, figures)], charted: true }]
}

export function unforeseen({ repeats }) {
  const all = everyone('answer', 'printf "Accept the licence [y/N]: "; read -r _')
  const stopped = (name, slow) => [name, { argv: all[name].argv, exitCode: 3, slow }]
  const peers = [TCL, PEXPECT].map((name) => stopped(name, GIVE_UP_SECONDS))
  const figures = compare(Object.fromEntries([stopped(US), ...peers]), repeats(5))
  assert.equal(figures[US].reason, 'unexpected_prompt')
  return [{ work: 'an unforeseen prompt, 3 s timeout', figures }]
}

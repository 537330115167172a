import { everyone, PEXPECT, RELEASE, REPORT_BUILD, TCL, US } from '../contenders.mjs'
import { formatCount, formatSeconds } from '../format.mjs'
import { compare } from '../measure.mjs'
import { against, atMost, noWorse } from '../targets.mjs'

const GIVE_UP_SECONDS = 10

/** A command that asks `count` questions, each after `before`, and fails on a wrong answer. */
export const askTimes = (count, before = '') =>
  `i=0; while [ $i -lt ${count} ]; do i=$((i+1)); ${before}printf "Step $i: continue? "; read -r answer; ` +
  `[ "$answer" = yes ] || exit 1; done; ${REPORT_BUILD}`

export function prompts({ repeats, sized }) {
  const count = sized(5000)
  const figures = compare(everyone('answer', askTimes(count)), repeats(5))
  return [{ work: `${formatCount(count)} prompts`, figures, targets: [against(TCL, 3, figures)], headline: true }]
}

/** The longer run tells the cost of a prompt from that of V8 compiling the engine. */
export function long({ sized }) {
  const count = sized(50_000)
  const figures = compare(everyone('answer', askTimes(count)), 1)
  return [{ work: `${formatCount(count)} prompts`, figures, targets: [noWorse(figures)] }]
}

export function echo({ repeats, sized }) {
  const count = sized(5000)
  const contenders = everyone('answer', `stty -echo; ${askTimes(count)}`)
  contenders[RELEASE].slow = GIVE_UP_SECONDS
  const { echoing, ...figures } = compare(
    { echoing: everyone('answer', askTimes(count))[US], ...contenders },
    repeats(3),
  )
  const target = atMost(
    1.5,
    figures[US].seconds / echoing.seconds,
    `the ${formatSeconds(echoing.seconds)} with echo on`,
  )
  return [{ work: `${formatCount(count)} prompts with echo off`, figures, targets: [target] }]
}

export function unforeseen({ repeats }) {
  const all = everyone('answer', 'printf "Accept the licence [y/N]: "; read -r _')
  const stopped = (name, slow) => [name, { argv: all[name].argv, exitCode: 3, slow }]
  const peers = [TCL, PEXPECT].map((name) => stopped(name, GIVE_UP_SECONDS))
  const figures = compare(Object.fromEntries([stopped(US), stopped(RELEASE), ...peers]), repeats(5))
  const { seconds, reason } = figures[US]
  const target = {
    measured: `\`${reason}\` after ${formatSeconds(seconds)}`,
    goal: 'under 0.5 s',
    met: seconds < 0.5 && reason === 'unexpected_prompt',
  }
  return [{ work: 'an unforeseen prompt, 3 s timeout', figures, targets: [target, noWorse(figures)] }]
}

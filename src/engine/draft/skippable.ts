import type { DraftParams } from './params.js'
import { escapeRegex, regexOf, takesCommands } from './stable-text.js'
import { type DraftStep, writeStep } from './steps.js'
import type { Turn } from './turns.js'

/**
 * The questions from `start` on that can be told apart, and so can be answered in any order or not at all. The first
 * question of a draft is never among them: no answer can have skipped it, and a program that ends without it has failed.
 */
export function skippableFrom(turns: readonly Turn[], start: number): Turn[] {
  const found: Turn[] = []
  for (const turn of start === 0 ? [] : turns.slice(start).map(anchored)) {
    if (!isQuestionTurn(turn) || found.some((other) => matches(other, turn) || matches(turn, other))) break
    found.push(turn)
  }
  // Keys that follow without a question of their own must not come after a question that was skipped.
  const next = turns[start + found.length]
  return next && !isQuestionTurn(next) ? found.slice(0, -1) : found
}

/** One wait with a case for each question. The last question ends it, and so does an exit with `code`. */
export function writeSkippable(turns: readonly Turn[], params: DraftParams, code: number | undefined): DraftStep {
  // A question that comes again has refused its answer.
  const once = { again: true, max: 1, on_max: 'yield' }
  const cases = turns.map((turn) => ({ ...writeStep(turn, params), ...(turn !== turns.at(-1) && once) }))
  return { cases: code === undefined ? cases : [...cases, { expect: { exit: code }, done: true }] }
}

function isQuestionTurn({ wait, act }: Turn): boolean {
  if (act.kind === 'signal' || !wait) return false
  return wait.in === 'question' || (wait.in === 'prompt' && !takesCommands(wait.line) && /\p{L}/u.test(wait.line))
}

/** `Name:` must not answer `Host Name:`. */
function anchored(turn: Turn): Turn {
  const { wait } = turn
  if (wait?.in !== 'prompt' || !('text' in wait.pattern) || !wait.line.startsWith(wait.pattern.text)) return turn
  const bracket = /^ ?[([]/.exec(wait.line.slice(wait.pattern.text.length))?.[0] ?? ''
  return { ...turn, wait: { ...wait, pattern: { regex: `^${escapeRegex(wait.pattern.text + bracket)}` } } }
}

/** Whether the wait of one turn would take the question of another. */
function matches({ wait }: Turn, { snapshot }: Turn): boolean {
  const asked = wait?.in === 'question' ? snapshot?.question?.text : snapshot?.prompt
  return wait !== undefined && new RegExp(regexOf(wait.pattern)).test(asked ?? '')
}

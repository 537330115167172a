import { isDeepStrictEqual } from 'node:util'
import { takesCommands } from './stable-text.js'
import { localWords, planTurns, type Turn } from './turns.js'
import type { Help, History } from './types.js'

/** A wait that a recipe lacked, and what was done from there on. */
export interface MissingCase {
  help: Help
  turns: [Turn, ...Turn[]]
  /** How often it was needed. */
  times: number
}

/** At these pauses the recipe had matched the prompt, so it lacks no case. */
const FOUND_ITS_PROMPT: readonly string[] = ['asked', 'echo_on', 'no_option']

/** Each new question is a case of its own. What only makes sense after it, such as the choice in a menu, stays with it. */
export function findMissingCases({ exchanges, origin }: Pick<History, 'exchanges' | 'origin'>): MissingCase[] {
  const cases: MissingCase[] = []
  let previous: Turn | undefined
  for (const turn of planTurns(exchanges, localWords(origin))) {
    const { help, wait } = turn
    const last = previous?.help && cases.at(-1)?.turns.includes(previous) ? cases.at(-1) : undefined
    const isFirst = previous?.help !== help
    previous = turn
    if (!help || (isFirst && FOUND_ITS_PROMPT.includes(help.reason))) continue
    const repeats = last?.turns.some((earlier) => isDeepStrictEqual(earlier.wait?.pattern, wait?.pattern))
    const follows =
      !wait || wait.in === 'selection' || wait.line === '' || takesCommands(wait.line) || help.goto !== undefined
    if (last && (repeats ? !last.turns.every((earlier) => isSame(earlier, turn)) : follows && !isFirst)) {
      last.turns.push(turn)
      last.help = { ...last.help, goto: help.goto }
    } else if (wait) {
      cases.push({ help, turns: [turn], times: 1 })
    }
  }
  return mergeEqual(cases)
}

function mergeEqual(cases: readonly MissingCase[]): MissingCase[] {
  const merged: MissingCase[] = []
  for (const missing of cases) {
    const equal = merged.find(
      ({ turns, help }) =>
        help.step?.id === missing.help.step?.id &&
        turns.length === missing.turns.length &&
        turns.every((turn, index) => isSame(turn, missing.turns[index])),
    )
    if (equal) equal.times++
    else merged.push(missing)
  }
  return merged
}

function isSame(one: Turn, other: Turn | undefined): boolean {
  return isDeepStrictEqual([one.wait?.pattern, one.act], [other?.wait?.pattern, other?.act])
}

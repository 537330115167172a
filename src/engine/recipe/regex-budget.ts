import { compileRegex } from '../../channel/match/regex.js'
import { UsageError } from '../../terminal/errors.js'
import { MAX_NESTING, MAX_PATTERN_CHARACTERS, MAX_REGEX_STATES } from './limits.js'
import { type Term, termsOf } from './regex-terms.js'

// What these cost to compile, in states: a Unicode class is a large table, and folding case visits each code point.
const STATES_PER_UNICODE_CLASS = 500
const CODE_POINTS_PER_STATE = 10
const LAST_CASED_CODE_POINT = 0x1e943
const WIDE_RANGE = /-(?:\\x\{([\da-f]{1,6})\}|([^\x00-\xff]))/giu

/** Refuses regexes that would take too long to compile, before the compiler sees them. */
export class RegexBudget {
  #spent = 0

  /** For a regex without slots: checks its length, its cost and its syntax. */
  admit(source: string): void {
    assertPatternSize(source)
    this.spend(source, false)
    compileRegex(source)
  }

  spend(source: string, ignoreCase: boolean): void {
    const folds = ignoreCase || /\(\?[a-zA-Z]*i/.test(source)
    const rangeEnds = folds ? [...source.matchAll(WIDE_RANGE)] : []
    this.#spent += countStates(termsOf(source)) + (source.match(/\\[pP]/g)?.length ?? 0) * STATES_PER_UNICODE_CLASS
    for (const [, hex, end] of rangeEnds) {
      const last = end?.codePointAt(0) ?? Number.parseInt(hex ?? '0', 16)
      this.#spent += Math.min(last, LAST_CASED_CODE_POINT) / CODE_POINTS_PER_STATE
    }
    if (this.#spent > MAX_REGEX_STATES) {
      throw new UsageError(
        `With this one, the regexes would compile to more than ${MAX_REGEX_STATES} states, which is the limit. Use fewer counted repeats and Unicode classes.`,
      )
    }
  }
}

export function assertPatternSize({ length }: string): void {
  if (length > MAX_PATTERN_CHARACTERS) {
    throw new UsageError(`This pattern has ${length} characters, and the limit is ${MAX_PATTERN_CHARACTERS}.`)
  }
}

function countStates(branches: readonly Term[][] | undefined, depth = 0): number {
  if (!branches) return 0
  if (depth > MAX_NESTING) throw new UsageError(`Groups are nested more than ${MAX_NESTING} deep, which is the limit.`)
  return branches.flat().reduce((sum, { quantifier, branches: inner }) => {
    const repeats = Number(/(\d+),?\}/.exec(quantifier)?.[1] ?? 1)
    return sum + (1 + countStates(inner, depth + 1)) * Math.max(1, repeats)
  }, 0)
}

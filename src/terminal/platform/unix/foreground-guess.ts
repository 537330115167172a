import { basename } from 'node:path'
import { isWorking } from '../process-info.js'
import { askPs } from './ps.js'

/** What the list of processes suggests about a terminal's foreground job. */
export type Guess = 'works' | 'reads' | 'unknown'

// Asking `ps` is slow, so it is left until the terminal has been quiet for a while, and then asked less and less often.
const FIRST_LOOK_MS = 100

const SHELL = /^-?(?:ba|da|z|k|a)?sh$/

/** Stands in for the probe where no system call can be seen, as on macOS. */
export class ForegroundGuess {
  readonly #group: () => number | undefined
  #lastActivity = performance.now()
  #nextLookMs = FIRST_LOOK_MS
  #guess: Guess = 'unknown'

  constructor(group: () => number | undefined) {
    this.#group = group
  }

  noteActivity(): void {
    this.#lastActivity = performance.now()
    this.#nextLookMs = FIRST_LOOK_MS
    this.#guess = 'unknown'
  }

  current(): Guess {
    const quietMs = performance.now() - this.#lastActivity
    if (quietMs >= this.#nextLookMs) {
      this.#nextLookMs = quietMs * 1.5
      this.#guess = guessAbout(this.#group())
    }
    return this.#guess
  }
}

function guessAbout(group: number | undefined): Guess {
  const all = askPs().filter(({ state }) => state !== 'Z')
  const job = all.filter((info) => info.group === group)
  if (job.some(isWorking)) return 'works'
  const innermost = job.filter(({ pid }) => !job.some(({ parent }) => parent === pid))
  const names = innermost.map(({ line = '' }) => basename(line.split(' ')[0] ?? ''))
  if (names.length === 0) return 'unknown'
  if (names.every((name) => name === 'sleep')) return 'works'
  // A shell that rests with no child to wait for is at a `read`.
  return names.every((name) => SHELL.test(name)) ? 'reads' : 'unknown'
}

import { isWorking, type ProcessInfo } from '../process-info.js'
import { processesBelow } from '../processes.js'
import { stoppedAmong } from '../stopped.js'
import { foregroundGroupOf } from './masters.js'

/** What the list of processes suggests about a terminal's foreground job. */
export interface Guess {
  /** `filters`: it is a pipeline whose last stage may hold back all that is drawn. */
  job: 'works' | 'reads' | 'filters' | 'unknown'
  /** The name of a stopped program that holds it up. */
  stopped?: string | undefined
}

// Listing processes is slow, so it is left until the terminal has been quiet for a while, and then done less and less often.
const FIRST_LOOK_MS = 100

// A script whose short commands fall between two listings seems to be at a `read`. Without a prompt, it must seem so often.
const UNPROMPTED_LOOKS = 4

const SHELL = /^-?(?:ba|da|z|k|a)?sh$/
const FILTER = /^(?:tail|head|grep|sort|wc)$/
const RELAY = /^(?:ssh|sudo|docker|kubectl)$/

/** Stands in for the probe where no system call can be seen, as on macOS and under gVisor. */
export class ForegroundGuess {
  readonly #root: number
  #lastActivity = performance.now()
  #nextLookMs = FIRST_LOOK_MS
  #guess: Guess = { job: 'unknown' }
  #isPrompted = false
  #looksAtRest = 0

  constructor(root: number) {
    this.#root = root
  }

  /** `isPrompt` is for output that ends in the middle of a line. */
  noteActivity(isPrompt = false): void {
    this.#isPrompted = isPrompt
    this.#looksAtRest = 0
    this.#lastActivity = performance.now()
    this.#nextLookMs = FIRST_LOOK_MS
    this.#guess = { job: 'unknown' }
  }

  current(): Guess {
    const quietMs = performance.now() - this.#lastActivity
    if (quietMs >= this.#nextLookMs) {
      this.#nextLookMs = quietMs * 1.5
      const all = processesBelow(this.#root).filter(({ state }) => state !== 'Z')
      const group = foregroundGroupOf(this.#root)
      const stopped = stoppedAmong(all)
      const job = stopped ? 'works' : guessAbout(all.filter((info) => info.group === group))
      this.#looksAtRest = job === 'reads' ? this.#looksAtRest + 1 : 0
      const isUnsure = job === 'reads' && !this.#isPrompted && this.#looksAtRest < UNPROMPTED_LOOKS
      this.#guess = { job: isUnsure ? 'unknown' : job, stopped }
    }
    return this.#guess
  }
}

function guessAbout(job: readonly ProcessInfo[]): Guess['job'] {
  if (job.some(isWorking)) return 'works'
  const names = job.filter(({ pid }) => !job.some(({ parent }) => parent === pid)).map(({ name }) => name)
  if (names.length === 0) return 'unknown'
  if (names.every((name) => name === 'sleep')) return 'works'
  // A shell that rests with no child to wait for is at a `read`.
  if (names.every((name) => SHELL.test(name))) return 'reads'
  return names.some((name) => FILTER.test(name)) && !job.some(({ name }) => RELAY.test(name)) ? 'filters' : 'unknown'
}

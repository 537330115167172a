import type { Clock, Timer } from './clock.js'
import { SAMPLE_GAP_MS, type SteadyMs } from './steady-text.js'
import type { InputWait } from './transport.js'
import type { Readiness } from './types.js'

type Quiet = Pick<Readiness, 'quietMs' | 'silentMs' | 'runsBehindRelay'>

export interface Observation extends Quiet {
  wait: InputWait
  steadyMs: SteadyMs
  /** Output came after the last input, so the program has seen it. */
  answered: boolean
  /** Input or output is still on its way through us. */
  inTransit: boolean
  /** What is on the terminal looks like a question. */
  asking: () => boolean
  /** The cursor's line is a question beyond doubt. */
  askingOutright: () => boolean
  stopped: () => string | undefined
}

// The quiet after which a program has stopped writing. The less the system can tell, the longer it must be.
const SETTLED_MS: Record<InputWait, number> = { strong: 0, weak: 35, unknown: 120, busy: 600 }

// Added while input has had no answer: the reader may not have woken yet, or be on another machine.
const UNANSWERED_MS: Record<InputWait, number> = { strong: 60, weak: 200, unknown: 200, busy: 0 }

// The kernel hands input over a moment after it is written, and the reader may have run in between.
const DELIVERY_MS = 3

// A text that has not changed for this long is finished, though a spinner turns beside it.
const STEADY_MS = 300

// Nothing waits for a longer quiet to see a program settle.
const LONGEST_FORESIGHT_MS = 1000

/** Whether it is worth asking the system how long the quiet will last, which saves sitting it out. */
export function needsForesight(wait: InputWait, quietMs: number, answered: boolean): boolean {
  if (quietMs >= LONGEST_FORESIGHT_MS) return false
  return answered ? wait === 'weak' : (wait === 'weak' || wait === 'strong') && quietMs >= DELIVERY_MS
}

/** Whether the quiet has lasted this long, or the system shows that it will. A relay must not hide a busy program. */
export const staysQuiet = ({ quietMs, silentMs, runsBehindRelay }: Quiet, ms: number): boolean =>
  quietMs >= (runsBehindRelay ? Math.max(ms, SETTLED_MS.busy) : ms) || silentMs >= ms

export function judge(seen: Observation): Readiness {
  const { wait, quietMs, silentMs, runsBehindRelay, steadyMs, inTransit } = seen
  const spinning = !inTransit && steadyMs.text >= STEADY_MS && quietMs < STEADY_MS
  const steadyPrompt = !inTransit && steadyMs.prompt >= STEADY_MS && wait !== 'busy'
  const readiness: Readiness = {
    quietMs,
    settled: true,
    sign: undefined,
    wait,
    spinning,
    steadyPrompt,
    silentMs,
    runsBehindRelay,
  }
  if (spinning && seen.askingOutright() && steadyMs.text >= SETTLED_MS[wait]) {
    return { ...readiness, quietMs: steadyMs.text, sign: wait === 'busy' ? undefined : 'weak' }
  }
  const quiet = !inTransit && staysQuiet(seen, SETTLED_MS[wait] + (seen.answered ? 0 : UNANSWERED_MS[wait]))
  if (quiet && wait === 'busy') return { ...readiness, stopped: seen.stopped() }
  if (!quiet) return { ...readiness, settled: spinning && wait !== 'busy' }
  return { ...readiness, sign: wait === 'strong' ? wait : seen.asking() ? 'weak' : undefined }
}

export const describeStopped = (name: string): string =>
  `${name} is stopped. SIGCONT resumes it, unless it reads the terminal from the background. ` +
  'Under timeout, run it again with `timeout --foreground`.'

// The gap between probes grows with the quiet, so an answer is quick and an idle terminal costs next to nothing.
const SHORTEST_GAP_MS = 2
const LONGEST_GAP_MS = 2000

/** Calls `tick` again and again while there is no activity, and now and then while there is. */
export class QuietTimer {
  readonly #clock: Clock
  readonly #tick: () => void
  #lastActivity: number
  #timer: Timer | undefined
  #gapMs = 0
  #lastTick = 0

  constructor(clock: Clock, tick: () => void) {
    this.#clock = clock
    this.#tick = tick
    this.#lastActivity = clock.now()
  }

  get quietMs(): number {
    return this.#clock.now() - this.#lastActivity
  }

  noteActivity(): void {
    this.#lastActivity = this.#clock.now()
    if (this.#timer) this.start()
  }

  start(): void {
    if (!this.#timer || this.#gapMs > SHORTEST_GAP_MS) this.#schedule(SHORTEST_GAP_MS)
  }

  stop(): void {
    this.#clock.clearTimeout(this.#timer)
    this.#timer = undefined
  }

  #schedule(gapMs: number): void {
    this.#clock.clearTimeout(this.#timer)
    this.#gapMs = gapMs
    this.#timer = this.#clock.setTimeout(() => {
      const { quietMs } = this
      this.#schedule(Math.min(LONGEST_GAP_MS, Math.max(SHORTEST_GAP_MS, quietMs / 4)))
      const now = this.#clock.now()
      if (quietMs < SHORTEST_GAP_MS / 2 && now - this.#lastTick < 2 * SAMPLE_GAP_MS) return
      this.#lastTick = now
      this.#tick()
    }, gapMs)
  }
}

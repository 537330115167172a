import type { Clock, Timer } from './clock.js'
import type { Lines, LinesView } from './lines.js'
import { asksOutright } from './text/prompts.js'
import type { InputWait } from './transport.js'
import type { Readiness } from './types.js'

export interface Observation {
  wait: InputWait
  quietMs: number
  /** How long the text has stayed the same while something such as a spinner was drawn again and again. */
  steadyMs: number
  /** Output came after the last input, so the program has seen it. */
  answered: boolean
  /** Input or output is still on its way through us. */
  inTransit: boolean
  /** What is on the terminal looks like a question. */
  asking: () => boolean
  /** The cursor's line is a question beyond doubt. */
  askingOutright: () => boolean
}

// The quiet after which a program has stopped writing. The less the system can tell, the longer it must be.
const SETTLED_MS: Record<InputWait, number> = { strong: 0, weak: 35, unknown: 120, busy: 600 }

// Added while input has had no answer: the reader may not have woken yet, or be on another machine.
const UNANSWERED_MS: Record<InputWait, number> = { strong: 60, weak: 200, unknown: 200, busy: 0 }

// A text that has not changed for this long is finished, though a spinner turns beside it.
const STEADY_MS = 300

export function judge(seen: Observation): Readiness {
  const { wait, quietMs, steadyMs, inTransit } = seen
  const spinning = !inTransit && steadyMs >= STEADY_MS && quietMs < STEADY_MS
  if (spinning && seen.askingOutright() && steadyMs >= SETTLED_MS[wait]) {
    return { quietMs: steadyMs, settled: true, sign: wait === 'busy' ? undefined : 'weak', wait, spinning }
  }
  const quiet = !inTransit && quietMs >= SETTLED_MS[wait] + (seen.answered ? 0 : UNANSWERED_MS[wait])
  if (!quiet || wait === 'busy') {
    return { quietMs, settled: quiet || (spinning && wait !== 'busy'), sign: undefined, wait, spinning }
  }
  return { quietMs, settled: true, sign: wait === 'strong' ? wait : seen.asking() ? 'weak' : undefined, wait, spinning }
}

// Looking at the lines costs more than a probe, and a spinner's frames do not need to be followed one by one.
const SAMPLE_GAP_MS = 50

/** Measures how long the text on the terminal has stayed the same while the program goes on drawing. */
export class SteadyText {
  #shape = ''
  #since = 0
  #sampledAt = -Infinity

  /** Call at each input. */
  reset(now: number): void {
    this.#shape = ''
    this.#sampledAt = now
  }

  measure(now: number, lines: Lines): number {
    if (now - this.#sampledAt >= SAMPLE_GAP_MS) {
      const shape = shapeOf(lines.view())
      if (shape !== this.#shape) [this.#shape, this.#since] = [shape, now]
      this.#sampledAt = now
    }
    return this.#shape ? this.#sampledAt - this.#since : 0
  }
}

/** Beside a question only the letters count, since a clock may run there. Elsewhere numbers and bars are progress. */
function shapeOf({ row, prompt, lines }: LinesView): string {
  const noise = asksOutright(prompt) ? /\P{L}/gu : /[^\p{L}\p{N}#=█]/gu
  return `${row} ${lines.join('').replace(noise, '')}`
}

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

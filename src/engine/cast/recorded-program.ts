import type { Clock } from '../../terminal/clock.js'
import type { InputWait, LineModes, Transport, TransportListener } from '../../terminal/transport.js'
import type { Cut } from './cuts.js'
import type { CastEvent } from './format.js'

/** Carries out an event that was not the program's doing. False holds the recording there until `proceed`. */
export type Gate = (event: CastEvent) => boolean

/**
 * Only these events are played after their gap. The gap before any other was the recorded run's delay, not the
 * program's.
 */
const TIMED = new Set<CastEvent['kind']>(['output', 'waiting', 'resize', 'exit'])

/** Plays a recording's output with its gaps, and stops wherever the program waited for input. */
export class RecordedProgram implements Transport {
  readonly pid = undefined
  readonly tty = true
  readonly queuedBytes = 0
  readonly #cut: Cut
  readonly #clock: Clock
  readonly #gate: Gate
  readonly #mayWaitAnywhere: boolean
  #listener: TransportListener | undefined
  #next = 0
  #pieces: Buffer[] = []
  #wait: InputWait | undefined
  #held = false
  #ended = false

  /** Where a recording has no input, any gap in its output may have been a wait. */
  constructor(cut: Cut, clock: Clock, gate: Gate, mayWaitAnywhere: boolean) {
    this.#mayWaitAnywhere = mayWaitAnywhere
    this.#cut = cut
    this.#clock = clock
    this.#gate = gate
  }

  listen(listener: TransportListener): void {
    this.#listener = listener
    this.#schedule()
  }

  /** Asks the gate again, in a later turn. */
  proceed(): void {
    if (!this.#held) return
    this.#held = false
    this.#clock.setTimeout(() => this.#play(), 0)
  }

  get heldAt(): CastEvent | undefined {
    return this.#held ? this.#cut.events[this.#next] : undefined
  }

  inputWait(): InputWait {
    // Where the recorded run answered at once, the recording has no `waiting` marker.
    return this.#wait ?? (this.#held || this.#mayWaitAnywhere ? 'unknown' : 'busy')
  }

  listening(): boolean {
    return true
  }

  /** The flags as they last were before the next input, since a run waits for them to change. */
  lineModes(): LineModes | undefined {
    const { events } = this.#cut
    const input = events.findIndex(({ kind }, index) => index >= this.#next && kind === 'input')
    return events.slice(0, input === -1 ? undefined : input).findLast((event) => event.kind === 'echo')?.value
  }

  /** What is typed is judged above the terminal, where the replies to queries are not mixed in. */
  write(): void {
    this.#wait = undefined
  }

  signal(): void {}
  resize(): void {}

  async close(): Promise<void> {
    if (this.#ended) return
    this.#ended = true
    this.#listener?.exit({ signal: 'SIGHUP' })
  }

  #schedule(): void {
    const { events } = this.#cut
    const event = events[this.#next]
    const gap = event && TIMED.has(event.kind) ? event.ms - (events[this.#next - 1]?.ms ?? 0) : 0
    this.#clock.setTimeout(() => this.#play(), gap)
  }

  #play(): void {
    const event = this.#cut.events[this.#next]
    if (this.#ended) return
    if (!event || event.kind === 'close' || !this.#gate(event)) {
      this.#held = true
      return
    }
    if (event.kind === 'waiting') this.#wait = event.value
    if (event.kind === 'input' || event.kind === 'output' || event.kind === 'signal') this.#wait = undefined
    if (event.kind === 'exit') {
      this.#ended = true
      this.#listener?.exit(event.value)
    }
    if (event.kind === 'output') {
      if (this.#pieces.length === 0) this.#pieces = this.#cut.split(Buffer.from(event.value)).reverse()
      this.#listener?.data(this.#pieces.pop() ?? Buffer.alloc(0))
    }
    if (this.#pieces.length > 0) {
      this.#clock.setTimeout(() => this.#play(), 0)
    } else {
      this.#next++
      this.#schedule()
    }
  }
}

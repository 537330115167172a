import type { Timer } from '../../terminal/clock.js'
import type { Exit } from '../../terminal/transport.js'
import type { Readiness, Terminal } from '../../terminal/types.js'
import type { Position } from './position.js'
import { searchQuestion } from './question-search.js'
import { searchScreen } from './screen-search.js'
import { SEARCH_DELAY_MS } from './stream-search.js'
import { type Candidate, counts, TextSearch } from './text-search.js'
import type { Match, Target } from './types.js'

/** What a watch needs of its channel. */
export interface Watched {
  readonly terminal: Terminal
  readonly position: Position
  readonly exit: Exit | undefined
  onExit(listener: () => void): () => void
}

export interface WatchListener {
  match(match: Match): void
  /** The program has ended, and nothing matched. */
  end(): void
  /** There is no output, and nothing matched. */
  quiet(readiness: Readiness): void
}

// A screen with a spinner or a clock never settles, so it is also looked at this often while it changes.
const RESTLESS_SCREEN_MS = 400

// The search for very long matches costs too much to repeat after each line of a slow log.
const LONG_QUIET_MS = 2000

// A program usually reads within microseconds of its prompt, and the quiet timer would take milliseconds to see it.
const EAGER_PROBES = 20

/** Waits for the first of some targets: text before screen, screen before exit, exit before idle. */
export class Watch {
  readonly #channel: Watched
  readonly #terminal: Terminal
  readonly #targets: readonly Target[]
  readonly #listener: WatchListener
  readonly #text: TextSearch
  readonly #hasScreen: boolean
  readonly #stops: (() => void)[]
  readonly #timers: { search?: Timer; probe?: Timer; screen?: Timer; idle?: Timer } = {}
  #stopped = false
  #queued = false
  #probes = 0
  #screenChanged = true
  #lastOutput: number

  constructor(channel: Watched, targets: readonly Target[], listener: WatchListener) {
    const { terminal, position } = channel
    this.#channel = channel
    this.#terminal = terminal
    this.#targets = targets
    this.#listener = listener
    this.#text = new TextSearch(terminal, position, targets)
    this.#hasScreen = targets.some(({ kind }) => kind === 'screen' || kind === 'selection')
    this.#lastOutput = terminal.clock.now()
    const queueLook = () => this.#queueLook()
    this.#stops = [
      terminal.on('change', queueLook),
      channel.onExit(queueLook),
      terminal.on('quiet', (readiness) => this.#look(readiness)),
    ]
    const hasIdle = targets.some(({ kind }) => kind === 'idle')
    if (this.#hasScreen || hasIdle) {
      const noteOutput = () => this.#noteOutput()
      this.#stops.push(terminal.on('raw', noteOutput), terminal.on('resize', noteOutput))
    }
    if (hasIdle) this.#awaitIdle()
    if (this.#text.hasText || channel.exit) this.#queueLook()
  }

  stop(): void {
    this.#stopped = true
    for (const stop of this.#stops) stop()
    for (const timer of Object.values(this.#timers)) timer.cancel()
  }

  /** Not at once: the terminal is in the middle of a read, and a match leads to input. */
  #queueLook(): void {
    if (this.#queued) return
    this.#queued = true
    void Promise.resolve().then(() => {
      this.#queued = false
      if (this.#text.due || this.#channel.exit) this.#terminal.contain(() => this.#look())
      else this.#later('search', SEARCH_DELAY_MS, () => this.#look())
    })
  }

  #look(readiness?: Readiness, restless = false): void {
    if (this.#stopped) return
    const ended = this.#channel.exit !== undefined
    const settled = ended || readiness?.settled === true
    const candidate = this.#text.next(
      ended || Boolean(readiness && (readiness.sign || readiness.quietMs > LONG_QUIET_MS)),
    )
    const text =
      candidate && (counts(candidate, readiness, ended) || this.#isRead(candidate)) ? candidate.match : undefined
    if (candidate && !text && !readiness) this.#probeSoon(candidate)
    const match =
      text ??
      (settled ? this.#searchQuestion(ended ? undefined : readiness) : undefined) ??
      (settled || restless ? this.#searchScreen(settled) : undefined) ??
      this.#searchEnd()
    if (match) this.#listener.match(match)
    else if (ended) this.#listener.end()
    // A match is about to settle, so do not report the program as waiting at something unexpected.
    else if (readiness)
      this.#listener.quiet(candidate && !readiness.spinning ? { ...readiness, sign: undefined } : readiness)
  }

  /** A program that reads a line, with nothing more written, has finished its question. */
  #isRead({ match, verdict }: Candidate): boolean {
    const { transcript } = this.#terminal
    const { end } = transcript
    return verdict === 'open' && match.target.kind === 'stream' && this.#terminal.readsLine() && transcript.end === end
  }

  #probeSoon({ match }: Candidate): void {
    this.#later('probe', 0, () => {
      const isCheap = match.target.kind === 'stream' && this.#terminal.lineModes()?.canonical
      this.#look(isCheap && ++this.#probes < EAGER_PROBES ? undefined : this.#terminal.readiness())
    })
  }

  #searchQuestion(readiness: Readiness | undefined): Match | undefined {
    if (!this.#targets.some(({ kind }) => kind === 'question')) return undefined
    return searchQuestion(this.#terminal, this.#targets, readiness)
  }

  #searchScreen(settled: boolean): Match | undefined {
    if (!this.#hasScreen || !this.#screenChanged) return undefined
    if (settled) this.#screenChanged = false
    return searchScreen(this.#terminal, this.#targets)
  }

  /** A program that has ended is silent for good, so an idle target need not wait. */
  #searchEnd(): Match | undefined {
    const { exit } = this.#channel
    if (!exit) return undefined
    const accepts = (target: Target): boolean => {
      if (target.kind !== 'exit') return false
      if (exit.signal) return target.signals?.includes(exit.signal) === true
      return target.codes === 'any' || target.codes.includes(exit.code ?? -1)
    }
    return this.#matchOf(this.#targets.find(accepts) ?? this.#targets.find(({ kind }) => kind === 'idle'))
  }

  #noteOutput(): void {
    this.#lastOutput = this.#terminal.clock.now()
    this.#screenChanged = true
    if (this.#hasScreen) this.#later('screen', RESTLESS_SCREEN_MS, () => this.#look(undefined, true))
  }

  #awaitIdle(): void {
    const idle = this.#targets.filter((target) => target.kind === 'idle').sort((a, b) => a.ms - b.ms)[0]
    if (!idle) return
    const left = () => this.#lastOutput + idle.ms - this.#terminal.clock.now()
    this.#later('idle', left(), () => {
      // The probe brings in output that is on its way, and whatever else matches by now comes first.
      this.#look(this.#terminal.readiness(), left() <= 0)
      if (this.#stopped) return
      if (left() > 0) this.#awaitIdle()
      else this.#listener.match(this.#matchOf(idle) as Match)
    })
  }

  #matchOf(target: Target | undefined): Match | undefined {
    const { end } = this.#terminal.transcript
    return target && { target, index: this.#targets.indexOf(target), start: end, end, groups: {} }
  }

  #later(name: 'search' | 'probe' | 'screen' | 'idle', ms: number, callback: () => void): void {
    if (this.#stopped) return
    this.#timers[name] ??= this.#terminal.clock.setTimeout(() => {
      delete this.#timers[name]
      callback()
    }, ms)
  }
}

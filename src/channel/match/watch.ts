import type { Timer } from '../../terminal/clock.js'
import { MAX_MATCH_CHARS } from '../../terminal/limits.js'
import type { Exit } from '../../terminal/transport.js'
import type { Readiness, Terminal } from '../../terminal/types.js'
import type { Position } from './position.js'
import { searchScreen } from './screen-search.js'
import { SEARCH_DELAY_MS, StreamSearch } from './stream-search.js'
import type { Match, Target, TextTarget } from './types.js'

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

/** Waits for the first of some targets: text before screen, screen before exit, exit before idle. */
export class Watch {
  readonly #channel: Watched
  readonly #terminal: Terminal
  readonly #position: Position
  readonly #targets: readonly Target[]
  readonly #listener: WatchListener
  readonly #streamTargets: TextTarget[]
  readonly #stream: StreamSearch
  readonly #hasScreen: boolean
  readonly #stops: (() => void)[]
  readonly #timers: { search?: Timer; probe?: Timer; screen?: Timer; idle?: Timer } = {}
  #stopped = false
  #queued = false
  #screenChanged = true
  #lastOutput: number

  constructor(channel: Watched, targets: readonly Target[], listener: WatchListener) {
    const { terminal, position } = channel
    this.#channel = channel
    this.#terminal = terminal
    this.#position = position
    this.#targets = targets
    this.#listener = listener
    this.#streamTargets = targets.filter((target): target is TextTarget => target.kind === 'stream')
    const finders = this.#streamTargets.map(({ finder }) => finder)
    this.#stream = new StreamSearch(terminal.transcript, finders, position.consumed)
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
    this.#queueLook()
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
      if (this.#stream.due || this.#channel.exit) this.#look()
      else this.#later('search', SEARCH_DELAY_MS, () => this.#look())
    })
  }

  #look(readiness?: Readiness, restless = false): void {
    if (this.#stopped) return
    const ended = this.#channel.exit !== undefined
    const settled = ended || readiness?.settled === true
    const stream = this.#searchStream()
    const prompt = this.#searchPrompt()
    const promptLeads = prompt && (!stream || (prompt.start - stream.start || prompt.index - stream.index) < 0)
    // The quiet timer would take milliseconds to find that the program is already waiting.
    if (promptLeads && !settled && !readiness) this.#later('probe', 0, () => this.#look(this.#terminal.readiness()))
    const text = promptLeads ? (settled ? prompt : undefined) : stream
    const match = text ?? (settled || restless ? this.#searchScreen(settled) : undefined) ?? this.#searchEnd()
    if (match) this.#listener.match(match)
    else if (ended) this.#listener.end()
    else if (readiness) this.#listener.quiet(readiness)
  }

  #searchStream(): Match | undefined {
    const hit = this.#stream.next()
    this.#position.forgetBefore(this.#stream.needsFrom)
    const target = hit && this.#streamTargets[hit.index]
    return (
      target && { target, index: this.#targets.indexOf(target), start: hit.start, end: hit.end, groups: hit.groups }
    )
  }

  #searchPrompt(): Match | undefined {
    const { transcript, lastInput } = this.#terminal
    const base = Math.max(transcript.lineStart, lastInput.offset)
    const from = Math.max(base, this.#position.consumed)
    if (from >= transcript.end || transcript.end - base > MAX_MATCH_CHARS) return undefined
    let line: string | undefined
    let best: Match | undefined
    for (const [index, target] of this.#targets.entries()) {
      if (target.kind !== 'prompt') continue
      line ??= transcript.slice(base)
      const found = target.finder.mayMatch(line) ? target.finder.find(line, from - base) : undefined
      if (found && (!best || base + found.start < best.start)) {
        best = { target, index, start: base + found.start, end: base + found.end, groups: found.groups }
      }
    }
    return best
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
    const accepts = (target: Target): boolean =>
      target.kind === 'exit' && (target.codes === 'any' || target.codes.includes(exit.code ?? -1))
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

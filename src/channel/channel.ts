import { MAY_HOLD_REFUSED } from '../dialogue/outcome.js'
import { Mark } from '../dialogue/tracker/mark.js'
import type { Program } from '../dialogue/types.js'
import { UsageError } from '../terminal/errors.js'
import type { Exit } from '../terminal/transport.js'
import type { Input, InputOptions, Readiness, Terminal } from '../terminal/types.js'
import { Position } from './match/position.js'
import type { Match, Target } from './match/types.js'
import { Watch, type WatchListener } from './match/watch.js'

export interface ChannelOptions {
  /** The transcript offset at which reading starts. By default, that of the last input. */
  from?: number | undefined
  /**
   * For a command in a kept shell: its end counts as the exit. Otherwise typing would go on, and the shell would run
   * the answers as commands.
   */
  commandEnd?: Promise<Exit> | undefined
  recordedKeys?: Program['recordedKeys']
}

export interface WaitOptions {
  timeoutMs?: number | undefined
  /** Rejects the wait with the signal's reason. */
  signal?: AbortSignal | undefined
  /** Asked at each quiet moment. True ends the wait. */
  stopWhen?: ((readiness: Readiness) => boolean) | undefined
}

export type WaitEnd = { by: 'match'; match: Match } | { by: 'quiet'; readiness: Readiness } | { by: 'exit' | 'timeout' }

export interface TypeOptions extends InputOptions {
  /** A secret may be typed while the terminal would show it. */
  visible?: boolean | undefined
}

/** A conversation with one program. Recipes, the manual tools and the library all wait and type through one. */
export class Channel implements Program {
  readonly position: Position
  readonly recordedKeys: Program['recordedKeys']
  readonly #commandEnd: Promise<Exit> | undefined
  readonly #exitListeners = new Set<() => void>()
  #commandExit: Exit | undefined

  constructor(
    readonly terminal: Terminal,
    { from, commandEnd, recordedKeys }: ChannelOptions = {},
  ) {
    this.position = new Position(terminal, from)
    this.recordedKeys = recordedKeys
    this.#commandEnd = commandEnd
    void commandEnd?.then((exit) => {
      this.#commandExit = exit
      for (const listener of [...this.#exitListeners]) listener()
    })
  }

  /** Set once the program has ended and all its output is in. */
  get exit(): Exit | undefined {
    return this.#commandEnd ? this.#commandExit : this.terminal.exit
  }

  /** Returns the function that stops listening. */
  onExit(listener: () => void): () => void {
    if (!this.#commandEnd) return this.terminal.on('exit', listener)
    this.#exitListeners.add(listener)
    return () => this.#exitListeners.delete(listener)
  }

  /** Looks for the targets until the watch is stopped. A match is not consumed: `position.accept` does that. */
  watch(targets: readonly Target[], listener: WatchListener): Watch {
    return new Watch(this, targets, listener)
  }

  /** `watch` as a promise. */
  wait(targets: readonly Target[], { timeoutMs = Infinity, signal, stopWhen }: WaitOptions = {}): Promise<WaitEnd> {
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted()
      const stop = () => {
        watch.stop()
        timer.cancel()
        signal?.removeEventListener('abort', abort)
      }
      const end = (how: WaitEnd) => {
        stop()
        resolve(how)
      }
      const abort = () => {
        stop()
        reject(signal?.reason)
      }
      const timer = this.terminal.clock.setTimeout(() => end({ by: 'timeout' }), timeoutMs)
      const watch = this.watch(targets, {
        match: (match) => end({ by: 'match', match }),
        end: () => end({ by: 'exit' }),
        quiet: (readiness) => stopWhen?.(readiness) && end({ by: 'quiet', readiness }),
      })
      signal?.addEventListener('abort', abort)
    })
  }

  async waitUntil(isOver: (readiness: Readiness) => boolean, limits: WaitOptions) {
    const { by } = await this.wait([], { ...limits, stopWhen: isOver })
    return by as Exclude<WaitEnd['by'], 'match'>
  }

  /** The open question as it is now. Unless it is known that the program `asks`, one that is at work has none. */
  mark(asks = true): Mark {
    return new Mark(this, asks)
  }

  /** Types nothing once the program has ended. Resolves to false if it held a secret, or a line of it, back because echo is on. */
  async type(input: Input, options: TypeOptions = {}): Promise<boolean> {
    const { terminal } = this
    const cancelled = () => this.exit !== undefined || options.cancelled?.() === true
    // A key that is added after a spread gives each object a new shape, which slows down all that reads it.
    const all = { mark: () => this.mark(), ...options, cancelled }
    if (!('secret' in input && input.secret) || options.visible) {
      await terminal.input(input, all)
      return true
    }
    // A program may turn echo on again after any line.
    let hidden = true
    const note = (off: boolean) => (hidden = off)
    const mayGoOn = () => terminal.lineModes()?.echo === false || terminal.echoIsOff().then(note)
    if (!(await mayGoOn())) return false
    // Nobody can see that a secret has joined what its field held.
    const held = input.text.endsWith('\n') ? this.position.tracker.heldPassword : undefined
    if (held === 'unseen') throw new UsageError(`the secret was not typed: ${MAY_HOLD_REFUSED}`)
    if (held) await terminal.input({ kind: 'keys', keys: Array(held.stars).fill('Backspace') }, all)
    await terminal.input(input, { ...all, mayGoOn })
    return hidden
  }

  /** Lets go of the output that this reader has not passed. */
  release(): void {
    this.position.release()
  }
}

import { sleep } from '../terminal/clock.js'
import { staysQuiet } from '../terminal/readiness.js'
import type { Input, Readiness, Terminal } from '../terminal/types.js'
import type { Attempt, Goal, View, Widget } from './looks/look.js'
import { type ActOptions, Refused } from './outcome.js'
import { FIRST_REACTION_MS, FRAME_MS, GIVE_UP_MS, LEAST_ANSWER_MS, REACTIONS_OF_PATIENCE, SETTLE_MS } from './timing.js'
import { isSameQuestion } from './tracker/identity.js'
import { trackerOf } from './tracker/tracker.js'
import type { Program } from './types.js'

/** What the attempts at one widget and at its parts have in common. */
interface Shared {
  program: Program
  options: ActOptions
  earlier: Attempt['earlier']
  deadline: number
  view: View
  typedAt: number
}

const slowestReaction = new WeakMap<Terminal, number>()

export function beginAttempt(program: Program, widget: Widget, options: ActOptions): Attempt {
  const { terminal } = program
  const tracker = trackerOf(terminal)
  const now = terminal.clock.now()
  const deadline = Math.max(options.deadline ?? Infinity, now + LEAST_ANSWER_MS)
  const shared = { program, options, deadline, earlier: tracker.input, view: tracker.read(widget), typedAt: now }
  return new LiveAttempt(shared, widget, undefined, options.secret === true)
}

class LiveAttempt implements Attempt {
  readonly terminal: Terminal
  readonly #shared: Shared
  readonly #whole: Widget
  readonly #part: number | undefined

  constructor(
    shared: Shared,
    whole: Widget,
    part: number | undefined,
    readonly secret: boolean,
  ) {
    this.terminal = shared.program.terminal
    this.#shared = shared
    this.#whole = whole
    this.#part = part
  }

  get asked(): Widget {
    return this.#whole.parts?.widgets[this.#part ?? -1] ?? this.#whole
  }

  get widget(): Widget | undefined {
    const { widget } = this.view
    if (!widget || !isSameQuestion(widget, this.#whole)) return undefined
    return this.#part === undefined ? widget : widget.parts?.widgets[this.#part]
  }

  get view(): View {
    return this.#shared.view
  }

  get ended(): boolean {
    return this.#shared.program.exit !== undefined
  }

  get earlier(): Attempt['earlier'] {
    return this.#shared.earlier
  }

  get recordedKeys(): Attempt['recordedKeys'] {
    return this.#shared.program.recordedKeys
  }

  at(widget: Widget, secret = this.secret): Attempt {
    return new LiveAttempt(this.#shared, widget, undefined, secret)
  }

  part(index: number, secret = this.secret): Attempt {
    return new LiveAttempt(this.#shared, this.#whole, index, secret)
  }

  async type(input: Input): Promise<void> {
    const { program, options } = this.#shared
    const { signal, visible, delayMs, held } = options
    const hold = held?.()
    if (hold) await this.#outlast(hold)
    signal?.throwIfAborted()
    if (this.ended) throw this.notTaken('')
    this.#shared.typedAt = this.terminal.clock.now()
    const typed = await program.type(input, { visible, delayMs, cancelled: () => !!signal?.aborted })
    signal?.throwIfAborted()
    if (!typed) throw new Refused('echo_on', 'the secret was not typed, because the terminal would have shown it')
  }

  press(key: string, seen: () => boolean): Promise<boolean> {
    return this.#press(key, seen, 'must')
  }

  tryKey(key: string, seen: () => boolean): Promise<boolean> {
    return this.#press(key, seen, 'may')
  }

  async until(seen: () => boolean, expectation: 'must' | 'may' = 'must'): Promise<boolean> {
    const { terminal } = this
    for (;;) {
      const readiness = await this.#pause()
      const { wait, quietMs } = readiness
      const waited = terminal.clock.now() - this.#shared.typedAt
      const isOver = this.ended || waited > GIVE_UP_MS.otherwise
      if (wait === 'busy' && quietMs < FRAME_MS && waited < 10 * FRAME_MS && !isOver) continue
      this.#look()
      const slowest = slowestReaction.get(terminal)
      if (seen()) {
        slowestReaction.set(terminal, Math.max(slowest ?? 0, Math.min(FIRST_REACTION_MS, waited - quietMs)))
        return true
      }
      if (isOver || hasWaitedEnough(readiness, waited, expectation, slowest)) return false
    }
  }

  async settle(leastQuietMs = 0, longestMs = SETTLE_MS): Promise<void> {
    const { clock } = this.terminal
    const started = clock.now()
    const isQuiet = (readiness: Readiness) => readiness.settled && staysQuiet(readiness, leastQuietMs)
    let readiness = this.terminal.readiness()
    while (!isQuiet(readiness) && !this.ended && clock.now() - started < longestMs) readiness = await this.#pause()
    this.#look()
  }

  async confirm({ given, isShown, afterEnter }: Goal): Promise<void> {
    if (!isShown) return
    await this.settle()
    if (!isShown()) throw this.notTaken(`the screen does not show ${this.#describe(given)}`)
    await this.type(this.terminal.tty ? { kind: 'keys', keys: ['Enter'] } : { kind: 'text', text: '\n' })
    await afterEnter?.()
  }

  notTaken(why: string): Refused {
    if (this.ended) return new Refused('exited', 'the program ended before the answer was confirmed')
    return new Refused('not_taken', `${why}, so nothing was confirmed`)
  }

  #describe(given: Goal['given']): string {
    if (typeof given !== 'string') return 'exactly the wanted options ticked'
    if (this.asked.kind === 'form') return 'each field with its answer'
    return this.asked.field && !this.asked.list?.tickKey ? 'the answer and nothing else' : `the focus on "${given}"`
  }

  async #press(key: string, seen: () => boolean, expectation: 'must' | 'may'): Promise<boolean> {
    const { clock } = this.terminal
    const { options, deadline } = this.#shared
    if (clock.now() > deadline) throw new Refused('timeout', 'the time ran out, so nothing was confirmed')
    if (options.delayMs) await sleep(clock, options.delayMs)
    await this.type({ kind: 'keys', keys: [key] })
    return await this.until(seen, expectation)
  }

  #look(): void {
    this.#shared.view = trackerOf(this.terminal).read(this.#whole)
  }

  /** The next key was chosen for the screen as it was before the hold. */
  async #outlast(hold: Promise<void>): Promise<void> {
    this.#look()
    const before = JSON.stringify(this.view.widget)
    await hold
    await this.settle()
    if (JSON.stringify(this.view.widget) !== before) throw this.notTaken('the question changed while the run was held')
  }

  async #pause(): Promise<Readiness> {
    const { clock } = this.terminal
    await sleep(clock, Math.min(20, 1 + (clock.now() - this.#shared.typedAt) / 8))
    this.#shared.options.signal?.throwIfAborted()
    return this.terminal.readiness()
  }
}

function hasWaitedEnough(
  { settled, wait, quietMs, silentMs }: Readiness,
  waitedMs: number,
  expectation: 'must' | 'may',
  slowestMs: number | undefined,
): boolean {
  if (expectation === 'must') return wait === 'strong' && quietMs >= GIVE_UP_MS.seenWaiting
  if (!settled || wait === 'busy') return settled && quietMs >= 2 * FIRST_REACTION_MS
  const patienceMs = slowestMs === undefined ? FIRST_REACTION_MS : REACTIONS_OF_PATIENCE * slowestMs
  return wait === 'strong' || Math.max(waitedMs, silentMs) >= patienceMs
}

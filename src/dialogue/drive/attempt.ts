import type { Channel } from '../../channel/channel.js'
import { sleep } from '../../terminal/clock.js'
import type { Input, Terminal } from '../../terminal/types.js'
import { indexOfOption } from '../labels.js'
import type { Area } from '../layout/area.js'
import { type ActOptions, Refused } from '../outcome.js'
import { readForm } from '../question.js'
import type { Form } from '../types.js'

export interface View {
  form: Form | undefined
  area: Area
}

// Until a program has shown how quickly it reacts, it may be at the far end of a slow link.
const FIRST_REACTION_MS = 600
// A key has changed nothing when the program has been quiet for this many times its slowest reaction.
const PATIENCE = 4
// For a program that is at work, or never quiet.
const LONGEST_REACTION_MS = 5000
// A frame that is written in pieces is whole by then, even if the program has gone on to other work.
const FRAME_MS = 30

const slowestReaction = new WeakMap<Terminal, number>()

/** One try at one question: it presses keys and looks at what they did. */
export class Attempt {
  readonly terminal: Terminal
  view: View
  /** The option that is known to have the focus, in a list that does not show it. */
  hiddenFocus: string | undefined
  #typedAt = 0

  constructor(
    readonly channel: Channel,
    /** The question as it was at the start. */
    readonly asked: Form,
    readonly options: ActOptions,
  ) {
    this.terminal = channel.terminal
    this.view = readForm(this.terminal)
  }

  /** The question as it was last seen, if it is still the open one. */
  get form(): Form | undefined {
    const { form } = this.view
    if (!form || !isSameQuestion(form, this.asked)) return undefined
    if (!form.list || this.hiddenFocus === undefined) return form
    return { ...form, list: { ...form.list, focus: indexOfOption(form.list.options, this.hiddenFocus) } }
  }

  async type(input: Input): Promise<void> {
    const { signal, visible, delayMs, held } = this.options
    const hold = held?.()
    if (hold) await this.#outlast(hold)
    signal?.throwIfAborted()
    if (this.channel.exit) throw new Refused('exited', 'the program ended before the answer was confirmed')
    this.#typedAt = this.terminal.clock.now()
    const typed = await this.channel.type(input, { visible, delayMs, cancelled: () => !!signal?.aborted })
    signal?.throwIfAborted()
    if (!typed) throw new Refused('echo_on', 'the secret was not typed, because the terminal would have shown it')
  }

  /** Presses a key, and says whether it had the effect that `seen` looks for. */
  async press(key: string, seen: () => boolean, givesUp?: 'soon'): Promise<boolean> {
    if (this.options.delayMs) await sleep(this.terminal.clock, this.options.delayMs)
    await this.type({ kind: 'keys', keys: [key] })
    return await this.until(seen, givesUp)
  }

  /** Looks at the screen until `seen` holds, or the program has stopped reacting. `soon` is for a caller that would notice a late reaction. */
  async until(seen: () => boolean, givesUp?: 'soon'): Promise<boolean> {
    const { terminal } = this
    for (;;) {
      const { settled, wait, quietMs } = await this.#pause()
      const waited = terminal.clock.now() - this.#typedAt
      const slowest = slowestReaction.get(terminal)
      const over = !!this.channel.exit || waited > LONGEST_REACTION_MS
      if (wait === 'busy' && quietMs < FRAME_MS && waited < 10 * FRAME_MS && !over) continue
      this.view = readForm(terminal)
      if (seen()) {
        slowestReaction.set(terminal, Math.max(slowest ?? 0, Math.min(FIRST_REACTION_MS, waited - quietMs)))
        return true
      }
      const patience = wait === 'strong' ? 0 : slowest === undefined ? FIRST_REACTION_MS : PATIENCE * slowest
      const isQuiet = settled || (givesUp === 'soon' && slowest !== undefined && quietMs >= 2 * FRAME_MS)
      if (over || (isQuiet && quietMs >= (wait === 'busy' ? 2 * FIRST_REACTION_MS : 0) && waited >= patience))
        return false
    }
  }

  /** Lets the program finish what it is doing, and looks again. */
  async settle(leastQuietMs = 0, longestMs = 1000): Promise<void> {
    const { clock } = this.terminal
    const started = clock.now()
    let { settled, quietMs } = this.terminal.readiness()
    while (!(settled && quietMs >= leastQuietMs) && !this.channel.exit && clock.now() - started < longestMs) {
      ;({ settled, quietMs } = await this.#pause())
    }
    this.view = readForm(this.terminal)
  }

  async enter(): Promise<void> {
    await this.type(this.terminal.tty ? { kind: 'keys', keys: ['Enter'] } : { kind: 'text', text: '\n' })
    this.taken()
  }

  /** The program has the answer. */
  taken(): void {
    this.channel.position.openQuestion.noteAnswered(this.asked)
  }

  /** Presses Enter if `right` still holds once the screen is at rest. */
  async confirm(right: () => boolean, what: string): Promise<void> {
    await this.settle()
    if (!right()) throw this.notTaken(`the screen does not show ${what}`)
    await this.enter()
  }

  notTaken(why: string): Refused {
    if (this.channel.exit) return new Refused('exited', 'the program ended before the answer was confirmed')
    return new Refused('not_taken', `${why}, so nothing was confirmed`)
  }

  /** The next key was chosen for the screen as it was before the hold. */
  async #outlast(hold: Promise<void>): Promise<void> {
    const lookOf = ({ form }: View) => JSON.stringify(form)
    const before = lookOf(readForm(this.terminal))
    await hold
    await this.settle()
    if (lookOf(this.view) !== before) throw this.notTaken('the question changed while the run was held')
  }

  async #pause() {
    const { clock } = this.terminal
    await sleep(clock, Math.min(20, 1 + (clock.now() - this.#typedAt) / 8))
    this.options.signal?.throwIfAborted()
    return this.terminal.readiness()
  }
}

/** Some lists repeat what is ticked after their question. Until Enter, no other list takes their place. */
function isSameQuestion(one: Form, other: Form): boolean {
  if (one.text === other.text) return true
  const placeOf = ({ row, text }: Form) => `${row} ${text.split(' ', 1)}`
  return one.kind === 'check' && other.kind === 'check' && placeOf(one) === placeOf(other)
}

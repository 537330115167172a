import { Keyboard } from '../sessions/keyboard.js'
import type { Session } from '../sessions/session.js'
import type { Sessions } from '../sessions/sessions.js'
import { UsageError } from '../terminal/errors.js'
import { describeTerminal } from './describe.js'
import type { TerminalAction, TerminalState } from './protocol.js'

/** Terminals that their caller has freed, and that stay listed while the page is open. */
const MOST_FREED = 12

/** The terminals of every caller, as the page lists them and acts on them. */
export class Terminals {
  readonly #entries = new Map<string, { session: Session; keyboard: Keyboard }>()
  readonly #keys = new WeakMap<Session, string>()
  readonly #freed: string[] = []
  #lastKey = 0
  #watched = false

  add(session: Session, sessions: Sessions): void {
    const key = String(++this.#lastKey)
    this.#entries.set(key, { session, keyboard: new Keyboard(session, sessions) })
    this.#keys.set(session, key)
    session.on('dispose', () => {
      this.#freed.push(key)
      this.#forgetFreed()
    })
  }

  find(key: string): Session | undefined {
    return this.#entries.get(key)?.session
  }

  list(): TerminalState[] {
    return [...this.#entries].map(([key, { session }]) => ({
      key,
      outer: session.outer && this.#keys.get(session.outer),
      ...describeTerminal(session),
    }))
  }

  /** A person who has closed the page must not keep the agent locked out. */
  setWatched(watched: boolean): void {
    this.#watched = watched
    this.#forgetFreed()
    if (!watched) for (const { keyboard } of this.#entries.values()) keyboard.handBack({ resume: false })
  }

  async act(key: string, order: TerminalAction): Promise<void> {
    const entry = this.#entries.get(key)
    if (!entry) throw new UsageError('That terminal is gone.')
    const { session, keyboard } = entry
    const request = 'request' in order && session.person.request?.id === order.request && session.person.request
    if ('request' in order && !request) throw new UsageError('That question has closed, so nothing was typed.')
    const text = 'text' in order && typeof order.text === 'string' ? order.text : undefined

    if (order.action === 'take') keyboard.take()
    else if (order.action === 'hand-back') keyboard.handBack({ resume: true })
    else if (order.action === 'end') await session.kill('the user ended it on the live page')
    else if (order.action === 'type' && text) await keyboard.type(text)
    else if (order.action === 'decline' && request) request.settle('declined')
    else if (order.action === 'answer' && request && text !== undefined) {
      keyboard.handBack({ resume: false })
      await request.answer(text)
    } else throw new UsageError('That is no action on a terminal.')
  }

  #forgetFreed(): void {
    const excess = this.#freed.length - (this.#watched ? MOST_FREED : 0)
    for (const key of this.#freed.splice(0, excess)) this.#entries.delete(key)
  }
}

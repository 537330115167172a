import { type Masker, shown } from './describe.js'
import type { TimelineEvent } from './protocol.js'

/** A loop may answer thousands of questions. The latest are kept. */
const MOST_EVENTS = 500
const LONGEST_TEXT = 2000

/** About what an event takes beside its text. */
const EVENT_BYTES = 150

const TEXTS = ['question', 'typed', 'note'] as const

/** What happened on one terminal, in order. */
export class Timeline {
  readonly #events: TimelineEvent[] = []
  readonly #secrets: Masker
  #dropped = 0

  constructor(secrets: Masker) {
    this.#secrets = secrets
  }

  get dropped(): number {
    return this.#dropped
  }

  get bytes(): number {
    const characters = this.#events.flatMap((event) => TEXTS.map((name) => event[name]?.length ?? 0))
    return characters.reduce((sum, count) => sum + 2 * count, this.#events.length * EVENT_BYTES)
  }

  /** Returns the event, which `change` and `remove` take. */
  add(facts: Omit<TimelineEvent, 'at'>): TimelineEvent {
    const event = { at: Date.now(), title: facts.title }
    this.change(event, facts)
    if (this.#events.push(event) > MOST_EVENTS) {
      this.#events.shift()
      this.#dropped++
    }
    return event
  }

  change(event: TimelineEvent, facts: Partial<TimelineEvent>): void {
    Object.assign(event, facts)
    for (const name of TEXTS) {
      const text = facts[name]
      if (!text || text.length <= LONGEST_TEXT) continue
      // Cloned, since a slice of a string keeps all of it in memory.
      event[name] = structuredClone(`${this.#secrets.mask(text).slice(0, LONGEST_TEXT)}…`)
    }
  }

  remove(event: TimelineEvent): void {
    const index = this.#events.lastIndexOf(event)
    if (index >= 0) this.#events.splice(index, 1)
  }

  /** Masked with all that is known by now. */
  events(): TimelineEvent[] {
    const show = (text: string | undefined) => text && shown(text, this.#secrets)
    return this.#events.map(({ question, typed, note, ...rest }) => ({
      ...rest,
      question: show(question),
      typed: show(typed),
      note: show(note),
    }))
  }
}

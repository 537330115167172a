import { isDeepStrictEqual } from 'node:util'
import type { Terminal } from '../../terminal/types.js'
import type { Answer, Widget } from '../looks/look.js'
import { trackerOf } from '../tracker/tracker.js'
import { fittingEntries } from './choose-entry.js'
import { type AnswerEntry, answerOf } from './entry.js'

/** `again`: the question had just been answered. `twin`: so it had, and the very next entry has the same words. */
export type Asked = 'once' | 'again' | 'twin'

/**
 * The entries for the question at which `answers` stopped. If it gets its answer in another way, the entry that was
 * meant for it must not go to a later question with the same words.
 */
export class DueEntries<Entry extends AnswerEntry> {
  readonly #terminal: Terminal
  readonly #widget: Widget
  readonly #entries: Entry[]
  readonly #asked: Asked
  readonly #inputs: number

  constructor(terminal: Terminal, widget: Widget, unused: readonly Entry[], asked: Asked) {
    const fitting = fittingEntries(widget, unused)
    const areTwins = fitting.every(({ question, repeat }) => !repeat && question === fitting[0]?.question)
    this.#terminal = terminal
    this.#widget = widget
    this.#entries = areTwins ? fitting : []
    // Only a text can have been refused. A choice that comes again is about something else.
    this.#asked = widget.kind === 'text' || widget.kind === 'password' ? asked : 'once'
    this.#inputs = terminal.lastInput.count
  }

  /** Those that typing has used up since the stop. */
  get usedUp(): Entry[] {
    return this.#isUntouched() ? [] : this.#usedUpBy(trackerOf(this.#terminal).lastLine)
  }

  /** Those whose place a new entry takes. Undefined if it is for another question. */
  replacedBy(entry: AnswerEntry): Entry[] | undefined {
    const isForIt = this.#isUntouched() && fittingEntries(this.#widget, [entry]).length > 0
    return isForIt && this.#entries.length > 0 ? this.#usedUpBy(answerOf(entry)) : undefined
  }

  #usedUpBy(answer: Answer): Entry[] {
    const [next] = this.#entries
    if (next && (this.#asked === 'once' || isDeepStrictEqual(answer, answerOf(next)))) return [next]
    // The answer corrects a refused one. Between twins it may as well stand for the second, so their order is lost.
    return this.#asked === 'twin' ? this.#entries : []
  }

  #isUntouched(): boolean {
    return this.#terminal.lastInput.count === this.#inputs
  }
}

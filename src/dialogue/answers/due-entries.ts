import { isDeepStrictEqual } from 'node:util'
import type { Terminal } from '../../terminal/types.js'
import type { Answer, Widget } from '../looks/look.js'
import { trackerOf } from '../tracker/tracker.js'
import { fittingEntries } from './choose-entry.js'
import { type AnswerEntry, answerOf } from './entry.js'

/** The question has come again at once, after this entry. `hasTwin`: the very next entry has the same words. */
export interface Again<Entry> {
  given: Entry | undefined
  hasTwin: boolean
}

/**
 * The entries for the question at which `answers` stopped. If it gets its answer in another way, the entry that was
 * meant for it must not go to a later question with the same words.
 */
export class DueEntries<Entry extends AnswerEntry> {
  readonly #terminal: Terminal
  readonly #widget: Widget
  readonly #entries: Entry[]
  readonly #again: Again<Entry> | undefined
  /** Those with the same password as a refused one, such as its confirmation. */
  readonly #refusedToo: Entry[]
  readonly #inputs: number

  constructor(terminal: Terminal, widget: Widget, unused: readonly Entry[], again?: Again<Entry>) {
    const fitting = fittingEntries(widget, unused)
    const areTwins = fitting.every(({ question, repeat }) => !repeat && question === fitting[0]?.question)
    this.#terminal = terminal
    this.#widget = widget
    this.#entries = areTwins ? fitting : []
    // Only a text can have been refused. A choice that comes again is about something else.
    this.#again = widget.kind === 'text' || widget.kind === 'password' ? again : undefined
    const refused = widget.kind === 'password' && again?.given
    this.#refusedToo = refused ? unused.filter((entry) => answerOf(entry) === answerOf(refused)) : []
    this.#inputs = terminal.lastInput.count
  }

  /** Between twins, a new text may correct the first or stand for the second. */
  get mayLoseOrder(): boolean {
    return !!this.#again?.hasTwin && this.#entries.length > 0
  }

  /** Those that typing has used up since the stop. */
  get usedUp(): Entry[] {
    return this.#isUntouched() ? [] : this.#usedUpBy(trackerOf(this.#terminal).lastLine)
  }

  /** Those whose place a new entry takes. Undefined if it is for another question. */
  replacedBy(entry: AnswerEntry): Entry[] | undefined {
    const isForIt = this.#isUntouched() && fittingEntries(this.#widget, [entry]).length > 0
    return isForIt && (this.#again || this.#entries.length > 0) ? this.#usedUpBy(answerOf(entry)) : undefined
  }

  #usedUpBy(answer: Answer): Entry[] {
    const [next] = this.#entries
    if (next && (!this.#again || isDeepStrictEqual(answer, answerOf(next)))) return [next]
    // The answer corrects a refused one, which must not repeat.
    const refused = this.#again?.given?.repeat ? [this.#again.given] : []
    const outdated = this.#refusedToo.filter((entry) => answerOf(entry) !== answer)
    return [...(this.mayLoseOrder ? this.#entries : refused), ...outdated]
  }

  #isUntouched(): boolean {
    return this.#terminal.lastInput.count === this.#inputs
  }
}

import type { Readiness, Terminal } from '../../terminal/types.js'
import { readForm } from '../question.js'
import type { Form } from '../types.js'

/**
 * - `open`: the program waits for its answer.
 * - `answered`: it has had its answer, and nothing shows that it is asked again.
 * - `unsure`: the program may still be at work.
 */
export type Standing = 'open' | 'answered' | 'unsure'

// With only a weak sign or none, the program must have been quiet for so long.
const QUIET_MS = { lineAbove: 250, sameAgain: 500 }

const MOVES_OR_TICKS = /^(?:[\t ]|\x1b(?:\[[0-?]*[A-HZ]|\[[56]~|O[A-H]))+$/

/**
 * The question that one reader last saw open. A question stays on the screen until the program has acted on its answer,
 * and must not get a second one.
 */
export class OpenQuestion {
  readonly #terminal: Terminal
  #last: { form: Form; typed: boolean; sent: boolean; screen?: string | undefined } | undefined

  constructor(terminal: Terminal) {
    this.#terminal = terminal
  }

  /** Call for each write, whoever makes it. */
  noteWrite(text: string): void {
    const last = this.#last
    if (!last || last.sent || MOVES_OR_TICKS.test(text)) return
    last.typed = true
    last.sent = /[\r\n]/.test(text)
    if (last.sent) last.screen = this.#screenWithText()
  }

  /** The program took its answer, with or without Enter. */
  noteAnswered(form: Form): void {
    this.#last = { form, typed: true, sent: true, screen: this.#last?.screen }
  }

  /** Whoever has been shown that the question is still there may answer it again. */
  forget(): void {
    this.#last = undefined
  }

  /** Judges the question on the screen, once the program has stopped writing. */
  standingOf(form: Form, readiness: Readiness): Standing {
    const standing = this.#isStillAnswered(form) ? 'answered' : this.#waits(form, readiness) ? 'open' : 'unsure'
    if (standing === 'open') this.#last = { form, typed: false, sent: false }
    return standing
  }

  #isStillAnswered(form: Form): boolean {
    const last = this.#last
    if (!last?.sent || !sameWords(last.form, form)) return false
    return !this.#hasReacted() || (last.screen !== undefined && last.screen === this.#screenWithText())
  }

  #waits(form: Form, { sign, wait, quietMs }: Readiness): boolean {
    if (sign === 'strong') return true
    if (this.#mayBeOld(form)) return sign !== undefined && quietMs >= QUIET_MS.sameAgain
    const asks = /[:?]$/.test(form.text) || form.yesNo !== undefined
    return sign !== undefined || isDrawn(form) || (asks && wait !== 'busy' && quietMs >= QUIET_MS.lineAbove)
  }

  #mayBeOld(form: Form): boolean {
    const last = this.#last
    if (!last || !sameWords(last.form, form)) return !this.#hasReacted()
    const isLower = form.row > last.form.row && !form.field?.value
    return last.typed && !isLower
  }

  #hasReacted(): boolean {
    const { transcript, lastInput } = this.#terminal
    return lastInput.count === 0 || transcript.end > lastInput.offset
  }

  /** The screen's words while its field holds text. A program that checks an answer leaves them as they were. */
  #screenWithText(): string | undefined {
    const { form, area } = readForm(this.#terminal)
    return form?.field?.value ? `${form.row} ${lettersIn(area.lines.map(({ text }) => text).join(''))}` : undefined
  }
}

/** A menu or a drawn field waits even where its reader is out of our sight. */
export function isDrawn({ buttons, list, field }: Form): boolean {
  return !!buttons || (list?.by !== 'numbers' && list?.focus !== undefined) || field?.bare === false
}

const lettersIn = (text: string): string => text.replace(/[^\p{L}\p{N}]/gu, '')

/** A spinner may have taken the place of the question's mark. */
const sameWords = (one: Form, other: Form): boolean => lettersIn(one.text) === lettersIn(other.text)

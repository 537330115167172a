import { Emitter } from '../../terminal/emitter.js'
import { SPECIAL_KEY } from '../../terminal/keys.js'
import type { Readiness, Terminal } from '../../terminal/types.js'
import { ENDS_IN_ASKING } from '../layout/marks.js'
import { isPaneAtWork } from '../layout/pane.js'
import { EVIDENCE } from '../layout/reading.js'
import { readScreen } from '../looks/index.js'
import type { Answer, Attempt, View, Widget } from '../looks/look.js'
import { OPEN_AFTER_MS } from '../timing.js'
import type { GivenAnswer } from '../types.js'
import { lettersIn } from '../words/text.js'
import { AnsweredLines } from './answered-lines.js'
import { isCommandPrompt, isSameQuestion, isSureToAsk } from './identity.js'
import { MOVES_THE_FOCUS } from './keys.js'

/**
 * - `open`: the program waits for its answer.
 * - `answered`: it has had its answer, and nothing shows that it is asked again.
 * - `unsure`: the program may still be at work.
 */
export type State = 'open' | 'answered' | 'unsure'

/** An answer that a widget has taken. Only `shown` is masked. */
export interface Taken {
  widget: Widget
  answer: Answer
  secret: boolean
  /** Only Enter was pressed, or a button beside the field. */
  how: 'default' | 'button' | undefined
  shown: GivenAnswer
}

interface Events {
  /** `answer`, `select` or `check` is about to press keys for this question. */
  attempt: (widget: Widget) => void
  /** The question, or a field of a form, has its answer. */
  answer: (taken: Taken) => void
  /** The attempt is over, with or without an answer. */
  attemptEnd: (done: boolean) => void
}

/** The question that was last seen open. It stays on the screen until the program has acted on its answer. */
interface Asked {
  widget: Widget
  progress: 'untouched' | 'typed' | 'sent'
  /** The screen's letters when it was sent. A program that checks an answer leaves them as they were. */
  sentScreen?: string | undefined
}

const LONGEST_INPUT = 200
const PROGRESS = /^\W*\p{L}{3,}ing\b[^?]*$/u

const trackers = new WeakMap<Terminal, Tracker>()

export function trackerOf(terminal: Terminal): Tracker {
  const tracker = trackers.get(terminal) ?? new Tracker(terminal)
  trackers.set(terminal, tracker)
  return tracker
}

/** Follows one terminal's questions and the input that they get, whoever types it. */
export class Tracker extends Emitter<Events> {
  /** The same for lines of text, which is all that patterns need, and costs no look at the screen. */
  readonly lines: AnsweredLines
  readonly #terminal: Terminal
  #asked: Asked | undefined
  #input = ''
  #lastLine = ''
  /** The error that stood below the open question before the input. */
  #error: string | undefined
  #isInputUnseen = false
  #changes = 0
  #lastRead: { key: string; known: Widget | undefined; view: View } | undefined

  constructor(terminal: Terminal) {
    super()
    this.#terminal = terminal
    this.lines = new AnsweredLines(terminal)
    terminal.on('write', (text) => this.#noteWrite(text))
    terminal.alsoAsksWhen(() => (terminal.fullScreen ? !isPaneAtWork(terminal.grid()) : this.#showsWidget()))
    terminal.on('resize', () => this.#changes++)
    terminal.on('raw', () => {
      this.#changes++
      this.#isInputUnseen = false
    })
  }

  /** What has been typed at the open question. */
  get input(): Attempt['earlier'] {
    return { input: this.#input, unseen: this.#isInputUnseen }
  }

  /** The end of the line that was just entered, if the last input was one. What came before a special key has no echo. */
  get lastLine(): string {
    return this.#lastLine.trimEnd().slice(-LONGEST_INPUT).split(SPECIAL_KEY).at(-1) ?? ''
  }

  /** What a password field holds before anything is typed: stars, or a refused answer that it may keep unseen. */
  get heldPassword(): { stars: number } | 'unseen' | undefined {
    if (this.#input || this.#terminal.lineModes()?.canonical) return undefined
    const { widget, screen } = this.read()
    if (widget?.kind !== 'password') return undefined
    const stars = [...(widget.field?.value ?? '')].length
    return stars > 0 ? { stars } : screen.refused ? 'unseen' : undefined
  }

  /** Any last line reads as a question, so believe it only while the program waits. */
  read(known?: Widget): View {
    const { transcript, lastInput } = this.#terminal
    const key = JSON.stringify([this.#changes, transcript.end, lastInput.count, this.#terminal.lineModes()])
    if (this.#lastRead?.key !== key || this.#lastRead.known !== known) {
      const entered = this.#input ? { error: this.#error } : { answer: this.lines.answerInPlace }
      const view = readScreen(this.#terminal, known, entered)
      if (!this.#input) this.#error = view.screen.error
      this.#lastRead = { key, known, view }
    }
    return this.#lastRead.view
  }

  /** Judges the question on the screen, once the program has stopped writing. */
  stateOf(widget: Widget, readiness: Readiness): State {
    if (this.#isStillAnswered(widget)) return 'answered'
    if (!this.#waits(widget, readiness)) return 'unsure'
    if (this.#asked && !isSameQuestion(this.#asked.widget, widget)) this.#input = ''
    this.#asked = { widget, progress: 'untouched' }
    return 'open'
  }

  /** Whether a question is open that no line of a log could be taken for. */
  isSureToAsk(readiness: Readiness): boolean {
    const { widget } = this.read()
    return !!widget && isSureToAsk(widget) && this.stateOf(widget, readiness) === 'open'
  }

  /** A line editor turns echo off too, and would show a secret and run it as a command. */
  get isAtCommandLine(): boolean {
    const { widget, screen } = this.read()
    const isEdited = !screen.canonical && widget?.kind === 'text' && widget.field?.style !== 'drawn'
    return isEdited && isCommandPrompt(widget)
  }

  /** The program took its answer, with or without Enter. */
  noteAnswered(widget: Widget): void {
    this.#asked = { widget, progress: 'sent', sentScreen: this.#asked?.sentScreen }
    this.#input = ''
  }

  /** Whoever has been shown that the question is still there may answer it again. */
  reopen(): void {
    this.#asked = undefined
  }

  /** Reading the screen costs more than a probe, so it is not done after output that only scrolls. */
  #showsWidget(): boolean {
    const { transcript, lastInput } = this.#terminal
    const isIgnored = transcript.movedAt >= 0 && !this.#hasReacted()
    const { widget, screen } = transcript.movedAt > lastInput.offset || isIgnored ? this.read() : {}
    if (widget && screen?.refused) return true
    if (widget?.field?.style === 'drawn' && widget.evidence === 'caret') return true
    return widget?.list?.focus !== undefined && EVIDENCE[widget.evidence] >= EVIDENCE.marks
  }

  #noteWrite(text: string): void {
    this.lines.noteWrite(text)
    const endsLine = /[\r\n]/.test(text)
    this.#lastLine = endsLine ? this.#input + text : ''
    this.#input = endsLine ? '' : (this.#input + text).slice(-LONGEST_INPUT)
    this.#isInputUnseen = true
    const asked = this.#asked
    if (!asked || asked.progress === 'sent' || text === ' ' || MOVES_THE_FOCUS.test(text)) return
    asked.progress = endsLine ? 'sent' : 'typed'
    if (endsLine) asked.sentScreen = this.#screenWithText()
  }

  #isStillAnswered(widget: Widget): boolean {
    const asked = this.#asked
    if (asked?.progress !== 'sent' || !isSameQuestion(asked.widget, widget)) return false
    return !this.#hasReacted() || (asked.sentScreen !== undefined && asked.sentScreen === this.#screenWithText())
  }

  #waits(widget: Widget, { sign, wait, quietMs }: Readiness): boolean {
    if (sign === 'strong') return true
    if (this.#mayBeOld(widget)) return sign !== undefined && quietMs >= OPEN_AFTER_MS.sameAgain
    if (!isSureToAsk(widget) && PROGRESS.test(widget.text) && quietMs < OPEN_AFTER_MS.progress) return false
    const asks = ENDS_IN_ASKING.test(widget.text) || widget.keys !== undefined
    const isDrawn = isSureToAsk(widget) && widget.field?.style !== 'plain'
    // A program that looks for a key now and then, and sleeps in between, seems to be at work.
    const mayPoll = !this.read().screen.canonical
    return sign !== undefined || isDrawn || (asks && (wait !== 'busy' || mayPoll) && quietMs >= OPEN_AFTER_MS.lineAbove)
  }

  #mayBeOld(widget: Widget): boolean {
    const asked = this.#asked
    if (!asked || !isSameQuestion(asked.widget, widget)) return !this.#hasReacted()
    const isLower = widget.row > asked.widget.row && !widget.field?.value
    return asked.progress !== 'untouched' && !isLower
  }

  #hasReacted(): boolean {
    const { transcript, lastInput } = this.#terminal
    return lastInput.count === 0 || transcript.end > lastInput.offset
  }

  #screenWithText(): string | undefined {
    const { widget, screen } = this.read()
    if (!widget?.field?.value) return undefined
    return `${widget.row} ${lettersIn(screen.area.lines.map(({ text }) => text).join(''))} ${screen.error}`
  }
}

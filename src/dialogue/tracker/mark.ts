import type { LinesView } from '../../terminal/lines.js'
import type { PromptLine } from '../../terminal/prompt-line.js'
import {
  endsInTyped,
  isMarkedAsAnswered,
  looksLikePrompt,
  repeatsQuestion,
  wordsOf,
} from '../../terminal/text/prompts.js'
import type { QuestionMark } from '../../terminal/types.js'
import { isNew } from '../layout/reading.js'
import type { Widget } from '../looks/look.js'
import type { Program } from '../types.js'
import { isSameQuestion } from './identity.js'
import { asksBelow } from './repeats.js'
import { trackerOf } from './tracker.js'

// After a longer text, a new line is more likely an editor's way to wrap.
const LONGEST_CODE = 12

/** The open question at one moment, to ask later what has become of it. */
export class Mark implements QuestionMark {
  readonly #program: Pick<Program, 'terminal' | 'exit'>
  readonly #inputs: number
  readonly #end: number
  readonly #line: PromptLine
  readonly #isFullScreen: boolean
  /** On a full screen the lines say little, so the widget is kept too. */
  readonly #widget: Widget | undefined
  readonly #mayBeEditor: boolean
  readonly #wasAsking: boolean
  readonly #hadEnded: boolean

  /** Unless it is known that the program `asks`, one that is at work has no question to leave. */
  constructor(program: Pick<Program, 'terminal' | 'exit'>, asks = true) {
    const { terminal } = program
    const listens = asks || terminal.readiness().wait !== 'busy'
    this.#program = program
    this.#inputs = terminal.lastInput.count
    this.#end = terminal.transcript.end
    this.#line = terminal.promptLine()
    this.#isFullScreen = terminal.fullScreen
    this.#widget = this.#widgetNow()
    this.#mayBeEditor = !!this.#widget && !terminal.cursorHidden && !trackerOf(terminal).read().screen.area.box
    this.#wasAsking = listens || looksLikePrompt(this.#line.text)
    this.#hadEnded = program.exit !== undefined
  }

  get typedSince(): boolean {
    return this.#program.terminal.lastInput.count !== this.#inputs
  }

  /** The program has left the question. Drawing it again is not leaving it. */
  get movedOn(): boolean {
    const { terminal } = this.#program
    // The probe brings in output that is on its way.
    terminal.readiness()
    if (this.#program.exit) return !this.#hadEnded
    if (this.typedSince) return true
    if (!this.#wasAsking || terminal.transcript.end === this.#end) return false
    if (this.#showsOther()) return true
    const pieces = Array.from(terminal.transcript.pieces(this.#end), ([piece]) => piece)
    const wentBack = pieces.some((piece) => typeof piece !== 'string' && ['up', 'row', 'restore'].includes(piece.op))
    return !wentBack && pieces.some((piece) => typeof piece === 'string' && piece.includes('\n'))
  }

  /** Another prompt has taken this one's place. */
  get isReplaced(): boolean {
    const now = this.#program.terminal.promptLine()
    return [this.#line, now].every(({ text }) => looksLikePrompt(text)) && this.#showsOther()
  }

  /** A full screen that shows no question is typed into as an editor is. */
  get mayTakeText(): boolean {
    return !this.#isFullScreen || !!this.#widget
  }

  took(typed: string, echoed: boolean): boolean {
    if (!this.#isFullScreen) return tookAtLine(this.#line, this.#program.terminal.lines.view(), typed, echoed)
    const { widget: now, screen } = trackerOf(this.#program.terminal).read()
    const before = this.#widget
    if (!now || !before) return false
    const { lines, cursor } = screen.area
    if (cursor && lines[cursor.line]?.text.padEnd(cursor.index).slice(0, cursor.index).endsWith(typed)) return false
    // An editor's file may look like any widget, but an editor shows its cursor and has no frame around its text.
    const isKey = before.keys?.keys.some(({ key }) => key.toLowerCase() === typed.toLowerCase())
    if (isKey || (!this.#mayBeEditor && (before.buttons ?? before.list ?? before.keys)))
      return !isSameQuestion(now, before) || now.row > before.row
    // No key makes an editor print a new prompt and wait at its end.
    const isAtEnd = !!cursor && cursor.index > (lines[cursor.line]?.text.length ?? 0)
    const isAsked = isAtEnd && now.field?.value === '' && isNew(now.text, screen)
    return [...typed].length === 1 && isAsked && now.row !== before.row && !isSameQuestion(now, before)
  }

  #widgetNow(): Widget | undefined {
    const { terminal } = this.#program
    return terminal.fullScreen ? trackerOf(terminal).read().widget : undefined
  }

  #showsOther(): boolean {
    const [before, now] = [this.#widget, this.#widgetNow()]
    if (before || now) return !before || !now || !isSameQuestion(before, now)
    return this.#program.terminal.promptLine().text.trim() !== this.#line.text.trim()
  }
}

/** Whether the program, now that it has reacted, shows that it is done with the question that got `typed`. */
function tookAtLine(asked: PromptLine, now: LinesView, typed: string, echoed: boolean): boolean {
  const before = asked.view
  if (now === before) return false
  const oneKey = [...typed].length === 1
  const shows = (line: string) => endsInTyped(line, typed)
  const isTicked = (line: string, was: string) => isMarkedAsAnswered(line) && !isMarkedAsAnswered(was)
  if (now.row === before.row && (shows(now.prompt) || now.prompt === before.prompt + typed)) {
    if (!isTicked(now.prompt, before.prompt)) return false
  }
  const index = asked.text ? now.lines.findLastIndex((line) => repeatsQuestion(line, asked.text)) : -1
  const row = index < 0 ? asked.row - 1 : now.top + index
  const old = new Set(before.lines.slice(asked.row - before.top).map(wordsOf))
  if (asksBelow(now, row, (line) => shows(line) || (old.has(wordsOf(line)) && !asked.atCursor))) return true
  if (index < 0) return oneKey && asked.text !== ''
  if (isTicked(now.lines[index] as string, asked.text)) return true
  // The program has ended the line itself, as it does after a code of a fixed length.
  const endsLine = asked.atCursor && now.row > row && !wordsOf(now.lines.slice(index + 1).join(''))
  if (endsLine && typed.length <= LONGEST_CODE && now.prompt === '') return true
  const isShown = shows(now.prompt) || now.lines.slice(index).some(shows)
  // Drawn again lower down, and empty: it has been asked anew.
  if (row !== asked.row && !isShown && (echoed || oneKey)) return true
  return oneKey && (now.row - row !== before.row - asked.row || (!isShown && asked.atCursor))
}

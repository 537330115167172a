import { mentions } from '../dialogue/words/words.js'
import { erase, type Keystroke } from '../engine/draft/keystrokes.js'
import { withoutSpaces } from '../sessions/markers.js'
import type { Session } from '../sessions/session.js'
import type { Piece } from '../terminal/pieces.js'
import { render } from '../terminal/rendering.js'
import { MASK } from '../terminal/secrets.js'
import type { TimelineEvent } from './protocol.js'
import type { Timeline } from './timeline.js'

/** After such a gap, the agent's next keys are another input. A person may think for longer. */
const SAME_INPUT_MS = 2000

/** The echo of a line is looked for in this many pieces of output, and no further. */
const MOST_ECHO_PIECES = 4000
const MOST_ECHO_CHARS = 64 * 1024

/** An editor takes keys for ever without an Enter. */
const MOST_STROKES = 100

export type Typist = 'You' | 'The agent' | 'The recipe'

/**
 * Input up to an Enter. No list of words knows every password prompt, so its text is `***` unless the program itself
 * has shown it, or takes it as keys.
 */
export class TypedLine {
  readonly event: TimelineEvent
  readonly #session: Session
  readonly #timeline: Timeline
  readonly #typist: Typist
  readonly #secret: boolean
  readonly #strokes: Keystroke[] = []
  readonly #stopListening: () => void
  /** Whether it is typed at a password prompt. */
  readonly #hidden: boolean
  readonly #onPassword: (text: string) => void
  #echo: Piece[] = []
  #echoChars = 0
  #entered = false
  #lastAt = 0

  /** `onPassword` hears the text, if that turns out to be hidden. */
  constructor(
    session: Session,
    timeline: Timeline,
    typist: Typist,
    secret: boolean,
    onPassword: (text: string) => void,
  ) {
    this.#onPassword = onPassword
    this.#session = session
    this.#timeline = timeline
    this.#typist = typist
    this.#secret = secret
    const { question, isPassword } = promptFor(session)
    this.#hidden = secret || isPassword
    this.event = timeline.add({ title: `${typist} typed`, question })
    this.#stopListening = session.terminal.on('pieces', (pieces) => this.#hear(pieces))
  }

  get isEntered(): boolean {
    return this.#entered
  }

  goesOnWith(typist: Typist, secret: boolean): boolean {
    if (this.#entered || typist !== this.#typist || secret !== this.#secret) return false
    return this.#strokes.length < MOST_STROKES && (typist === 'You' || Date.now() - this.#lastAt < SAME_INPUT_MS)
  }

  add(stroke: Keystroke): void {
    const last = this.#strokes.at(-1)
    const open = last && 'text' in last ? last : undefined
    this.#lastAt = Date.now()
    if (!('key' in stroke)) {
      const text = 'text' in stroke ? stroke.text : stroke.paste
      if (open) open.text += text
      else this.#strokes.push({ text })
    } else if (open?.text && /^(?:Backspace|Ctrl\+[HUW])$/.test(stroke.key)) open.text = erase(open.text, stroke.key)
    else this.#strokes.push(stroke)
    this.#entered = 'key' in stroke && (stroke.key === 'Enter' || stroke.key === 'Ctrl+C')
    if (this.#entered && this.#hidden) this.#reportPassword()
  }

  close(): void {
    this.#stopListening()
    this.show()
  }

  #hear(pieces: readonly Piece[]): void {
    for (const piece of pieces) {
      const lineEnd = this.#entered && typeof piece === 'string' ? piece.indexOf('\n') : -1
      const text = typeof piece === 'string' && piece.slice(0, lineEnd < 0 ? MOST_ECHO_CHARS : lineEnd)
      this.#echoChars += text ? text.length : 0
      // What follows the line is the program's reply, which may hold the same word by chance.
      const isOver = lineEnd >= 0 || this.#echoChars >= MOST_ECHO_CHARS
      if (this.#echo.push(text === false ? piece : text) < MOST_ECHO_PIECES && !isOver) continue
      this.#stopListening()
      return this.#reportPassword()
    }
  }

  #reportPassword(): void {
    for (const stroke of this.#strokes) {
      if ('text' in stroke && this.#textFor(stroke.text) === MASK) this.#onPassword(stroke.text)
    }
  }

  show(): void {
    const words = this.#strokes.map((stroke) => ('text' in stroke ? this.#textFor(stroke.text) : keyOf(stroke)))
    const typed = words.join(' ').replace(/(‹[^›]+›)(?: \1)+/g, (all, key) => `${key}×${all.split(' ').length}`)
    // A line of text goes without its Enter.
    this.#timeline.change(this.event, {
      typed: this.#strokes.length === 2 ? typed.replace(/(?<!›) ‹Enter›$/, '') : typed,
    })
  }

  #textFor(text: string): string {
    if (this.#hidden) return MASK
    const { tty, fullScreen, size } = this.#session.terminal
    // Pipes echo nothing, and a pager or an editor takes letters as commands.
    if (this.#typist !== 'You' && (!tty || fullScreen || text.length === 1)) return text
    if (this.#echo[0] === text) return text
    const start = withoutSpaces(text.slice(0, size.cols))
    return withoutSpaces(render(this.#echo, size)).includes(start) ? text : MASK
  }
}

const keyOf = (stroke: Keystroke) => ('key' in stroke ? `‹${stroke.key}›` : '')

/** What the next input answers. A plain prompt is read without the screen, which would slow a recipe's loop down. */
function promptFor(session: Session): { question: string | undefined; isPassword: boolean } {
  const { terminal, markers } = session
  const { tty, fullScreen, cursorHidden, transcript, lastInput } = terminal
  const isNew = transcript.end > lastInput.offset
  const prompt = terminal.lines.view().prompt.trim()
  if (prompt && tty && !fullScreen && !cursorHidden && !mentions(prompt, 'password')) {
    return { question: isNew ? markers.hide(terminal.shown.mask(prompt)) : undefined, isPassword: false }
  }
  const { kind, text = '' } = session.question() ?? {}
  // Any last line of output reads as a question for text.
  const asks = isNew && (kind !== 'text' || prompt !== '' || /[:?：？]$/.test(text))
  return { question: asks ? text : undefined, isPassword: kind === 'password' }
}

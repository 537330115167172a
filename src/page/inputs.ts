import { erase, type Keystroke, splitKeystrokes } from '../engine/draft/keystrokes.js'
import { withoutSpaces } from '../sessions/markers.js'
import type { Session } from '../sessions/session.js'
import type { Piece } from '../terminal/pieces.js'
import { render } from '../terminal/rendering.js'
import { MASK } from '../terminal/secrets.js'
import type { Input } from '../terminal/types.js'
import type { TimelineEvent } from './protocol.js'
import type { Timeline } from './timeline.js'

/** After such a gap, the agent's next keys are another input. A person may think for longer. */
const SAME_INPUT_MS = 2000

/** The echo of a line is looked for in this many pieces of output, and no further. */
const MOST_ECHO_PIECES = 4000
const MOST_ECHO_CHARS = 64 * 1024

/** An editor takes keys for ever without an Enter. */
const MOST_STROKES = 100

type Typist = 'You' | 'The agent' | 'The recipe'

/**
 * Adds each input to the timeline, a line at a time, with who gave it. Returns the function that brings the last line
 * up to date, which is left until somebody looks.
 */
export function noteInputs(session: Session, timeline: Timeline): () => void {
  const { terminal, person, markers } = session
  let input: Input | undefined
  let typist: Typist = 'The agent'
  let line: TypedLine | undefined
  /** A recipe types the person's private answer for them, some time after they gave it. */
  let awaitsPrivateAnswer = false

  person.on('request', ({ outcome }) => {
    awaitsPrivateAnswer = true
    void outcome.then((end) => {
      awaitsPrivateAnswer &&= end === 'answered'
    })
  })

  terminal.on('input', (next) => {
    const isPrivate = awaitsPrivateAnswer && isSecret(next)
    if (isPrivate) awaitsPrivateAnswer = false
    const byRecipe = session.run?.status === 'running'
    typist = person.hasKeyboard || isPrivate ? 'You' : byRecipe ? 'The recipe' : 'The agent'
    // A kept shell's commands have events of their own, and a recipe's helpers mean nothing to a reader.
    const isOurs = next.kind === 'raw' ? !next.byPerson : 'text' in next && markers.rename(next.text) !== next.text
    input = isOurs ? undefined : next
    if (next.kind === 'signal') timeline.add({ title: `${typist} sent ${next.signal}` })
  })

  terminal.on('beforeWrite', (text) => {
    if (!input) return
    // A very long line is written in pieces, with a Ctrl+D after each.
    const own = input.kind === 'paste' ? text.replaceAll('\x04', '') : text
    for (const stroke of splitKeystrokes(own)) {
      if (!line?.goesOnWith(typist, isSecret(input))) {
        line?.close()
        line = new TypedLine(session, timeline, typist, isSecret(input))
      }
      line.add(stroke)
    }
  })
  return () => line?.show()
}

const isSecret = (input: Input) => 'secret' in input && input.secret === true

/**
 * Input up to an Enter. No list of words knows every password prompt, so its text is `***` unless the program itself
 * has shown it, or takes it as keys.
 */
class TypedLine {
  readonly #session: Session
  readonly #timeline: Timeline
  readonly #typist: Typist
  readonly #secret: boolean
  readonly #event: TimelineEvent
  readonly #strokes: Keystroke[] = []
  readonly #stopListening: () => void
  /** Whether it is typed at a password prompt. */
  readonly #hidden: boolean
  #echo: Piece[] = []
  #echoChars = 0
  #entered = false
  #lastAt = 0

  constructor(session: Session, timeline: Timeline, typist: Typist, secret: boolean) {
    this.#session = session
    this.#timeline = timeline
    this.#typist = typist
    this.#secret = secret
    this.#hidden = secret || session.question()?.kind === 'password'
    this.#event = timeline.add({ title: `${typist} typed` })
    this.#stopListening = session.terminal.on('pieces', (pieces) => this.#hear(pieces))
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
      if (this.#echo.push(text === false ? piece : text) >= MOST_ECHO_PIECES || isOver) return this.#stopListening()
    }
  }

  show(): void {
    const words = this.#strokes.map((stroke) => ('text' in stroke ? this.#textFor(stroke.text) : keyOf(stroke)))
    const typed = words.join(' ').replace(/(‹[^›]+›)(?: \1)+/g, (all, key) => `${key}×${all.split(' ').length}`)
    // A line of text goes without its Enter.
    this.#timeline.change(this.#event, {
      typed: this.#strokes.length === 2 ? typed.replace(/(?<!›) ‹Enter›$/, '') : typed,
    })
  }

  #textFor(text: string): string {
    if (this.#hidden) return MASK
    const { tty, fullScreen, size } = this.#session.terminal
    // Pipes echo nothing, and a pager or an editor takes letters as commands.
    if (this.#typist !== 'You' && (!tty || fullScreen || text.length === 1)) return text
    const start = withoutSpaces(text.slice(0, size.cols))
    return withoutSpaces(render(this.#echo, size)).includes(start) ? text : MASK
  }
}

const keyOf = (stroke: Keystroke) => ('key' in stroke ? `‹${stroke.key}›` : '')

import { fieldsOf } from '../../../dialogue/answers/fill-form.js'
import type { Widget } from '../../../dialogue/looks/look.js'
import { type Taken, trackerOf } from '../../../dialogue/tracker/tracker.js'
import type { Edit } from '../../../terminal/editor/open-file.js'
import { expandKeys } from '../../../terminal/keys.js'
import { isMarkedSecret } from '../../../terminal/secrets.js'
import type { Input, Terminal } from '../../../terminal/types.js'
import { editAct } from '../edits.js'
import { erase, type Keystroke, movesSelection, readKey, readPaste, splitKeystrokes } from '../keystrokes.js'
import { isMenu } from '../prompt-kinds.js'
import { asksForSecret, hasSecretField } from '../secrecy.js'
import type { Act, Exchange, FilledForm, Help, Snapshot } from '../types.js'
import { Answering } from './answering.js'
import { actFor } from './by-meaning.js'
import { fieldAtCursor, hasCaughtUp, hasMovedOn, look, maskSnapshot } from './snapshot.js'
import { type LineContext, TypedLines } from './typed-lines.js'

export type Typist = Pick<Exchange, 'byHand' | 'help'>

/** Input from its first key until Enter, or until the program moves on. */
interface TypedLine extends LineContext {
  screen: string
  hasText: boolean
}

/** An input while it is being written. `keys` are those that have yet to be. */
interface Typing {
  input: Input
  typist: Typist
  keys: string[]
  writes: number
}

/**
 * Turns what is written to a program into what was asked and what was answered. It looks at the screen before each
 * write, since one input may hold many lines or keys, each for another question.
 */
export class ExchangeLog {
  readonly exchanges: Exchange[] = []
  readonly #terminal: Terminal
  readonly #typed: TypedLines
  #typing: Typing | undefined
  #line: TypedLine | undefined
  #answering: Answering | undefined
  /** For the next exchange. */
  #snapshot: Snapshot | undefined
  /** While a question is answered by meaning. Its keys are left out, since the tracker says what they came to. */
  #attempt:
    | { snapshot: Snapshot; typist?: Typist | undefined; edit?: Edit | undefined; form?: FilledForm | undefined }
    | undefined

  constructor(terminal: Terminal) {
    this.#terminal = terminal
    this.#typed = new TypedLines(terminal, this.exchanges)
    const tracker = trackerOf(terminal)
    tracker.on('attempt', (widget) => {
      this.settle()
      this.#attempt = { snapshot: this.look(), form: this.#formOf(widget) }
    })
    tracker.on('answer', (taken) => this.#addAnswer(taken))
    tracker.on('attemptEnd', (done) => {
      if (this.#attempt?.form) this.#attempt.form.sent = done
      this.#attempt = undefined
    })
  }

  get isAnswering(): boolean {
    return this.#attempt !== undefined
  }

  /** An input's turn has come. Without a typist, it is left out. */
  begin(input: Input, typist: Typist | undefined): void {
    if (this.#attempt) this.#attempt.typist ??= typist
    if (input.kind === 'keys' && input.click) {
      this.#typing = undefined
      return typist && this.#addAlone({ kind: 'click', target: input.click }, typist)
    }
    if (this.#attempt && input.kind === 'edit') this.#attempt.edit = input.edit
    this.#typing = typist && { input, typist, keys: input.kind === 'keys' ? expandKeys(input.keys) : [], writes: 0 }
    if (typist && input.kind === 'signal') this.#addAlone({ kind: 'signal', signal: input.signal }, typist)
  }

  write(text: string): void {
    const typing = this.#typing
    if (!typing || this.#attempt) return
    const { input, typist } = typing
    for (const [index, stroke] of strokesOf(text, typing).entries()) {
      if (index === 0) this.#lookBefore(stroke, typing)
      else this.#answering?.see(undefined)
      this.#line ??= {
        secret: false,
        typedAhead: true,
        takesCommands: this.#terminal.fullScreen,
        isForm: false,
        screen: '',
        hasText: false,
      }
      this.#line.secret ||= isMarkedSecret(input)
      this.#strike(stroke, this.#line, typist)
      if (this.#answering?.take(stroke) === 'answered') this.#endAnswer()
    }
    typing.writes++
  }

  /** A paused run is sent elsewhere. That is worth learning even if nobody typed. */
  noteJump(help: Help): void {
    if (this.exchanges.at(-1)?.help !== help) this.#addAlone({ kind: 'goto' }, { byHand: true, help })
  }

  look(withScreen = false): Snapshot {
    return look(this.#terminal, withScreen, this.#typed.mask)
  }

  /** Wipes whatever turns out to be a secret. `exchanges` may be read only after this. */
  settle(): void {
    this.#typed.judge(!this.#line)
    this.#line = undefined
    this.#endAnswer()
  }

  /** A form may be filled over several calls. */
  #formOf(widget: Widget): FilledForm | undefined {
    const labels = fieldsOf(widget).map(({ text }) => this.#typed.mask(text))
    const last = this.exchanges.at(-1)?.form
    if (labels.length === 0) return undefined
    return last && !last.sent && last.labels.join('\n') === labels.join('\n') ? last : { labels, sent: false }
  }

  #addAnswer(taken: Taken): void {
    const { snapshot, typist, edit, form } = this.#attempt ?? {}
    if (!snapshot || !typist) return
    const { kind, buttons } = taken.widget
    // The step that fills a form also presses the button that sends it.
    if (
      kind === 'form' &&
      this.exchanges.at(-1)?.form === form &&
      taken.answer === buttons?.labels[buttons.accept ?? -1]
    )
      return
    // Any other button drops what was filled in.
    while (kind === 'form' && this.exchanges.at(-1)?.form === form) this.exchanges.pop()
    const question = snapshot.question ?? { text: taken.shown.question, kind: taken.widget.kind }
    this.#snapshot = { ...snapshot, question }
    const exchange = this.#push(
      edit === undefined ? actFor(taken) : editAct(taken.widget.text, edit, this.#typed.mask),
      typist,
    )
    exchange.form = kind === 'form' ? undefined : form
    this.#typed.judgeAtOnce(exchange, taken.secret || asksForSecret({ ...snapshot, question }))
  }

  #endAnswer(): void {
    this.#answering?.replaceKeys(this.exchanges)
    this.#answering = undefined
  }

  #addAlone(act: Act, typist: Typist): void {
    this.settle()
    this.#snapshot = this.look()
    this.#push(act, typist)
  }

  #lookBefore(stroke: Keystroke, { input, typist, writes }: Typing): void {
    const last = this.exchanges.at(-1)
    if (last && (last.help !== typist.help || last.byHand !== typist.byHand)) this.settle()
    const isKey = 'key' in stroke
    const moves = isKey && movesSelection(stroke.key)
    const afterMoves = last?.act.kind === 'keys' && last.act.keys.some(movesSelection)
    const look = () => this.look(moves || afterMoves)
    // Inside a line of text the screen has what is being typed, which may be a secret: nothing of it is kept.
    let seen = isKey || afterMoves || this.#answering?.isMenu ? look() : undefined
    const endsItsLine = writes > 0 && input.kind !== 'keys' && isKey && stroke.key === 'Enter'
    const stillOpen = this.#line && endsItsLine ? true : this.#answering?.isStillOpen(seen?.question)
    if (this.#line && !(stillOpen ?? !hasMovedOn(this.#terminal, this.#line.screen))) this.settle()
    else if (!this.#line && !stillOpen) this.#endAnswer()

    const line = this.#line
    if (!line) {
      seen ??= look()
      const { typedAhead } = this.#beginLine(seen)
      if (!typedAhead) this.#answering ??= new Answering(this.exchanges.length, maskSnapshot(seen, this.#typed.mask))
    } else if (!line.hasText && !moves && seen) {
      // The choice in a menu waits for the row that the keys led to.
      this.#snapshot = seen
    }
    if (this.#line?.isForm && !isKey && (!line || afterMoves)) this.#noteField()
    this.#answering?.see(!line || hasCaughtUp(this.#terminal) ? seen : undefined)
  }

  /** Text is about to go into a field of a form. */
  #noteField(): void {
    const field = fieldAtCursor(this.#terminal, this.#typed.mask)
    if (field) this.#snapshot = { lines: [], prompt: '', ...this.#snapshot, field }
  }

  #beginLine(seen: Snapshot): TypedLine {
    const { transcript, lastInput, fullScreen, tty } = this.#terminal
    const printed = transcript.end > lastInput.offset
    const isShown = fullScreen || (printed && (seen.prompt.trim() !== '' || seen.question?.text !== undefined))
    const typedAhead =
      !isShown || (tty && !fullScreen && !seen.prompt.trim() && this.#terminal.readiness().wait === 'busy')
    // Until the program asks again, there is nothing to judge the lines before by.
    if (!typedAhead || (printed && this.#terminal.readiness().wait !== 'busy')) this.#typed.judge(true)
    // Judging may have found a secret that is on the screen.
    this.#snapshot = printed || fullScreen ? maskSnapshot(seen, this.#typed.mask) : undefined
    this.#line = {
      secret: this.#snapshot !== undefined && asksForSecret(seen),
      typedAhead,
      takesCommands: fullScreen || (seen.question !== undefined && isMenu(seen.question)),
      isForm: fullScreen && (seen.question?.buttons !== undefined || hasSecretField(seen.screen?.text ?? '')),
      screen: this.#terminal.screen().masked,
      hasText: false,
    }
    return this.#line
  }

  #strike(stroke: Keystroke, line: TypedLine, typist: Typist): void {
    const last = this.exchanges.at(-1)?.act
    const open = line.hasText && last?.kind === 'text' && !last.enter ? last : undefined
    if (!('key' in stroke)) {
      line.hasText = true
      if ('paste' in stroke) this.#typed.hold(this.#push({ kind: 'paste', text: stroke.paste }, typist), line)
      else if (open) open.text += stroke.text
      else this.#typed.hold(this.#push({ kind: 'text', text: stroke.text, enter: false }, typist), line)
    } else if (stroke.key === 'Enter') {
      if (line.hasText) this.#typed.noteScreen()
      if (open) open.enter = true
      else if (line.hasText || (last?.kind === 'keys' && last.keys.some(movesSelection))) this.#press('Enter', typist)
      else this.#typed.hold(this.#push({ kind: 'text', text: '', enter: true }, typist), line)
      this.#line = undefined
    } else if (open?.text && /^(?:Backspace|Ctrl\+[HUW])$/.test(stroke.key) && !line.takesCommands) {
      open.text = erase(open.text, stroke.key)
    } else {
      this.#press(stroke.key, typist)
    }
  }

  #press(key: string, typist: Typist): void {
    const last = this.exchanges.at(-1)
    if (!this.#snapshot && last?.act.kind === 'keys' && last.help === typist.help) last.act.keys.push(key)
    else this.#push({ kind: 'keys', keys: [key] }, typist)
  }

  #push(act: Act, typist: Typist): Exchange {
    const exchange = { snapshot: this.#snapshot, act, ...typist }
    this.#snapshot = undefined
    this.exchanges.push(exchange)
    return exchange
  }
}

/** What one write of an input holds. */
function strokesOf(written: string, { input, keys, writes }: Typing): Keystroke[] {
  if (input.kind === 'keys') return keys.splice(0, 1).map(readKey)
  if (input.kind === 'paste') return writes === 0 ? [readPaste(input.text)] : []
  // A very long line is written in pieces, with a Ctrl+D after each.
  const ownText = input.kind === 'text' && !input.text.includes('\x04') ? written.replaceAll('\x04', '') : written
  return splitKeystrokes(ownText)
}

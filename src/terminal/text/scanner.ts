import { ALTERNATE, type Piece } from '../pieces.js'
import { readColouredLines } from './coloured-lines.js'
import { EightBitControls } from './eight-bit-controls.js'
import { Interpreter } from './interpreter.js'
import { BROKEN, carriesData, endOfSequence, type StringKind, stringAt, UNFINISHED } from './sequences.js'

export interface Scan {
  /** The text that was understood: an unfinished sequence waits for the next call. */
  raw: string
  pieces: Piece[]
  /** Nothing in it reaches beyond the cursor's line or asks anything, so once it scrolls off it leaves no trace. */
  linear: boolean
  /** The last place in `raw` at which no synchronized update was open, or -1 if one is open throughout. */
  frameEnd: number
}

const NEXT_CONTROL = /[\0-\x08\x0b-\x1f\x7f]/g

/** Cuts output into text and whole sequences. The result is the same however the output was cut into reads. */
export class Scanner {
  readonly #interpreter = new Interpreter()
  readonly modes = this.#interpreter.modes
  readonly fullScreen = this.#interpreter.fullScreen
  /** Rises whenever a control string or a synchronized update begins, and as an image grows. */
  progress = 0
  readonly #eightBit: EightBitControls | undefined
  #held = ''
  /** Set while `#held` is the start of a control string. */
  #string: StringKind | undefined
  #endsInEscape = false
  #frameEnd = -1

  /** With `rawBytes`, the characters U+0080 to U+009F are text like any other. */
  constructor({ rawBytes = false } = {}) {
    this.#eightBit = rawBytes ? undefined : new EightBitControls()
  }

  /** Inside a control string or a synchronized update. */
  get unfinished(): boolean {
    return this.#string !== undefined || this.modes.synchronized
  }

  scan(output: string): Scan {
    const more = this.#eightBit?.convert(output) ?? output
    const text = this.#held + more
    if (this.#extendsString(more)) {
      this.#held = text
      return this.#result('')
    }
    return this.#result(this.#readLines(text) ?? this.#walk(text, false))
  }

  /** Stops waiting for the end of a control string, whose text becomes output, or of a synchronized update. */
  giveUp(): Scan {
    const raw = this.#walk(this.#held, true)
    this.modes.synchronized = false
    return this.#result(raw)
  }

  abandonFullScreen(): Scan {
    this.#interpreter.abandonFullScreen()
    return this.#result('')
  }

  /** The program has ended. Its last screen stays up, and what it printed there counts as output. */
  end(): Scan {
    const scan = this.giveUp()
    if (this.modes.alternateScreen) scan.pieces.push({ op: 'alternate', n: ALTERNATE.abandoned })
    return scan
  }

  #result(raw: string): Scan {
    const { writer, linear } = this.#interpreter
    const frameEnd = this.modes.synchronized ? this.#frameEnd : raw.length
    this.#interpreter.linear = true
    this.#frameEnd = -1
    return { raw, pieces: writer.take(), linear, frameEnd }
  }

  /** Spares a long control string from being searched again at each read. */
  #extendsString(more: string): boolean {
    const kind = this.#string
    const { length } = this.#held
    if (!kind || length < 100 || length + more.length > kind.longest || more.search(kind.stop) >= 0) return false
    if (this.#endsInEscape) return false
    if (carriesData(kind)) this.progress++
    return true
  }

  /** The quick way, for output that has no control but colour. */
  #readLines(text: string): string | undefined {
    const read = readColouredLines(text)
    if (!read) return undefined
    const { lines, rest } = read
    this.#interpreter.text(lines)
    if (rest === '\r') this.#interpreter.obey(rest)
    this.#held = rest === '\r' ? '' : rest
    this.#string = undefined
    return text.slice(0, text.length - this.#held.length)
  }

  /** Returns the part that is complete, without the openers of broken strings, and holds the rest back. */
  #walk(text: string, impatient: boolean): string {
    const interpreter = this.#interpreter
    const wasInString = this.#string !== undefined
    let raw = ''
    let copied = 0
    let control = 0
    for (let at = 0; ; ) {
      NEXT_CONTROL.lastIndex = at
      control = NEXT_CONTROL.test(text) ? NEXT_CONTROL.lastIndex - 1 : text.length
      interpreter.text(text.slice(at, control))
      if (control === text.length) break
      at = text[control] === '\x1b' ? endOfSequence(text, control) : control + 1
      if (at === BROKEN || (at === UNFINISHED && impatient && stringAt(text, control))) {
        raw += text.slice(copied, control)
        at = copied = control + 2
      } else if (at === UNFINISHED) break
      else if (text[control] !== '\r' || text[at] !== '\n') {
        const inFrame = this.modes.synchronized
        interpreter.obey(text.slice(control, at))
        if (inFrame || !this.modes.synchronized) continue
        this.#frameEnd = raw.length + control - copied
        this.progress++
      }
    }
    this.#held = text.slice(control)
    this.#string = stringAt(text, control)
    this.#endsInEscape = text.endsWith('\x1b')
    if (this.#string && (control > 0 || !wasInString)) this.progress++
    return raw + text.slice(copied, control)
  }
}

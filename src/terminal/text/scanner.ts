import { MAX_COLS } from '../limits.js'
import type { Edit, Piece } from '../pieces.js'
import { PieceWriter } from './piece-writer.js'
import { endOfSequence, endOfString, opensString, UNFINISHED, withSevenBitControls } from './sequences.js'

export interface Scan {
  /** The text that was understood: an unfinished sequence waits for the next call. */
  raw: string
  pieces: Piece[]
  /** Nothing in it reaches beyond the cursor's line or asks anything, so once it scrolls off it leaves no trace. */
  linear: boolean
}

export interface Modes {
  applicationCursor: boolean
  bracketedPaste: boolean
  alternateScreen: boolean
  cursorHidden: boolean
}

const COLOUR_OR_CR_OF_CRLF = /\x1b\[[0-9;:]{0,250}m|\r(?=\n)/g
const CONTROL = /[\0-\x08\x0b-\x1f\x7f-\x9f]/
const NEXT_CONTROL = /[\0-\x08\x0b-\x1f\x7f]/g
const PLAIN_CSI = /^\x1b\[(\??)([\d;]*)([@-~])$/

// A control string longer than this is an image or a clipboard: it is skipped as it comes, not held back.
const LONGEST_HELD_STRING = 4096

const COUNTED: Record<string, Edit['op']> = {
  ...{ A: 'up', B: 'down', e: 'down', C: 'right', a: 'right', D: 'left' },
  ...{ X: 'eraseChars', P: 'deleteChars', '@': 'insertChars' },
}
const WITHIN_LINE = 'CDGKXP@am`'

/** Turns output into pieces. The result is the same however the output was cut. */
export class Scanner {
  readonly modes: Modes = { ...INITIAL_MODES }
  readonly #writer = new PieceWriter()
  #held = ''
  #insideString = false
  #linear = true

  scan(more: string): Scan {
    let text = this.#held + more
    this.#held = ''
    this.#linear = true
    // Most output is lines with colour at most, which two passes of native code can handle.
    const simple = text.replace(COLOUR_OR_CR_OF_CRLF, '')
    if (!this.#insideString && !CONTROL.test(simple)) this.#writer.text(simple)
    else {
      text = withSevenBitControls(text)
      const end = this.#walk(text)
      this.#held = text.slice(end)
      text = text.slice(0, end)
    }
    return { raw: text, pieces: this.#writer.take(), linear: this.#linear }
  }

  /** Returns how far the text is complete. */
  #walk(text: string): number {
    let at = 0
    if (this.#insideString) {
      this.#linear = false
      at = endOfString(text, 0)
      if (at === UNFINISHED) return text.endsWith('\x1b') ? text.length - 1 : text.length
      this.#insideString = false
    }
    for (;;) {
      NEXT_CONTROL.lastIndex = at
      const control = NEXT_CONTROL.test(text) ? NEXT_CONTROL.lastIndex - 1 : text.length
      this.#writer.text(text.slice(at, control))
      if (control === text.length) return control
      at = text[control] === '\x1b' ? endOfSequence(text, control) : control + 1
      if (at === UNFINISHED) return this.#holdFrom(text, control)
      if (text[control] !== '\r' || text[at] !== '\n') this.#obey(text.slice(control, at))
    }
  }

  #holdFrom(text: string, start: number): number {
    if (!opensString(text, start) || text.length - start < LONGEST_HELD_STRING) return start
    this.#insideString = true
    this.#linear = false
    return text.endsWith('\x1b') ? text.length - 1 : text.length
  }

  #obey(sequence: string): void {
    const writer = this.#writer
    if (sequence === '\r') writer.edit('column')
    else if (sequence === '\b') writer.edit('left', 1)
    else if (sequence === '\v' || sequence === '\f') writer.text('\n')
    else if (sequence.length > 1 && !sequence.endsWith('m') && sequence !== '\x1b(B') this.#obeyEscape(sequence)
  }

  #obeyEscape(sequence: string): void {
    const [, mark, list = '', final] = PLAIN_CSI.exec(sequence) ?? []
    if (!final || mark || !WITHIN_LINE.includes(final)) this.#linear = false
    if (final && !mark) this.#obeyControl(final, list.split(';').map(Number))
    else if (final === 'h' || final === 'l') for (const mode of list.split(';')) this.#setMode(mode, final === 'h')
    else if (sequence === '\x1b7') this.#writer.edit('save')
    else if (sequence === '\x1b8') this.#writer.edit('restore')
    else if (sequence === '\x1bM') this.#writer.edit('up', 1)
    else if (sequence === '\x1bD') this.#writer.edit('down', 1)
    else if (sequence === '\x1bE') this.#writer.text('\n')
    else if (sequence === '\x1bc') {
      this.#setMode('1049', false)
      Object.assign(this.modes, INITIAL_MODES)
      this.#obeyControl('H', [])
      this.#obeyControl('J', [2])
    }
  }

  #obeyControl(final: string, [first = 0, second = 0]: number[]): void {
    const writer = this.#writer
    const count = bounded(first)
    const counted = COUNTED[final]
    if (counted) writer.edit(counted, count)
    else if (final === 'K') writer.edit('eraseLine', first)
    else if (final === 'G' || final === '`') writer.edit('column', count - 1)
    else if (final === 'd') writer.edit('row', count - 1)
    else if (final === 'H' || final === 'f') {
      writer.edit('row', count - 1)
      writer.edit('column', bounded(second) - 1)
    } else if (final === 'E' || final === 'F') {
      writer.edit(final === 'E' ? 'down' : 'up', count)
      writer.edit('column')
    } else if (final === 'J' && first === 0) writer.edit('eraseBelow')
    else if (final === 'J' && first === 2) writer.edit('eraseScreen')
    else if (final === 's') writer.edit('save')
    else if (final === 'u') writer.edit('restore')
    else if (final === 'b' && /[ -\ud7ff]/.test(writer.lastCharacter)) writer.text(writer.lastCharacter.repeat(count))
  }

  #setMode(mode: string, on: boolean): void {
    if (mode === '1') this.modes.applicationCursor = on
    else if (mode === '25') this.modes.cursorHidden = !on
    else if (mode === '2004') this.modes.bracketedPaste = on
    else if ((mode === '47' || mode === '1047' || mode === '1049') && on !== this.modes.alternateScreen) {
      this.modes.alternateScreen = on
      this.#writer.edit('alternate', Number(on))
    }
  }
}

const INITIAL_MODES: Modes = {
  applicationCursor: false,
  bracketedPaste: false,
  alternateScreen: false,
  cursorHidden: false,
}

function bounded(count: number): number {
  return Math.min(Math.max(count, 1), MAX_COLS)
}

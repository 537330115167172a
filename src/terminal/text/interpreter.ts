import { MAX_COLS } from '../limits.js'
import { ALTERNATE, type Edit } from '../pieces.js'
import { FullScreen } from './full-screen.js'
import { LineSet } from './line-set.js'
import { Modes } from './modes.js'
import { PieceWriter } from './piece-writer.js'
import { MARKER_CODE } from './sequences.js'

const CSI = /^\x1b\[([?<=>]?)([\d;]*)([@-~])$/

// The marks with which a shell announces its prompt: the common ones, and a kept shell's.
const SHELL_MARK = new RegExp(`^\\x1b\\](?:[16]33;[AD]|${MARKER_CODE};)`)

const COUNTED: Record<string, Edit['op']> = {
  ...{ A: 'up', B: 'down', e: 'down', C: 'right', a: 'right', D: 'left' },
  ...{ X: 'eraseChars', P: 'deleteChars', '@': 'insertChars' },
}
const WITHIN_LINE = 'CDGKXP@am`'

/** Gives text and whole sequences their meaning: pieces, and changes of mode. */
export class Interpreter {
  readonly modes = new Modes()
  readonly fullScreen = new FullScreen(this.modes)
  readonly writer = new PieceWriter()
  /** Cleared by anything whose effect outlasts the cursor's line. */
  linear = true
  readonly #lineSet = new LineSet()

  text(text: string): void {
    if (!text) return
    this.writer.text(this.#lineSet.translate(text))
    this.fullScreen.noteText(text)
  }

  /** One control character or escape sequence. */
  obey(sequence: string): void {
    const drewLines = this.#lineSet.active
    if (sequence === '\r') this.writer.edit('column')
    else if (sequence === '\b') this.writer.edit('left', 1)
    else if (sequence === '\v' || sequence === '\f') this.text('\n')
    else if (this.#lineSet.obey(sequence))
      this.linear &&= !drewLines && sequence.charAt(2) !== '0' && sequence !== '\x0e'
    else if (sequence.length > 1 && (!sequence.endsWith('m') || sequence[2] === '>')) this.#obeyEscape(sequence)
  }

  /** The full-screen program has gone without leaving its screen, so what was printed there counts as output. */
  abandonFullScreen(): void {
    if (this.modes.alternateScreen) this.writer.edit('alternate', ALTERNATE.abandoned)
    if (this.fullScreen.active) this.modes.leaveFullScreen()
    this.fullScreen.reset()
    this.#lineSet.reset()
  }

  #obeyEscape(sequence: string): void {
    const [, mark = '', list = '', final] = CSI.exec(sequence) ?? []
    if (!final || mark || !WITHIN_LINE.includes(final)) this.linear = false
    if (final) {
      const numbers = list.split(';').map(Number)
      if (mark) this.#obeyPrivate(mark, final, numbers)
      else this.#obeyControl(final, numbers)
    } else if (sequence === '\x1b7') this.#obeyControl('s', [])
    else if (sequence === '\x1b8') this.#obeyControl('u', [])
    else if (sequence === '\x1bM') this.#obeyControl('A', [])
    else if (sequence === '\x1bD') this.#obeyControl('B', [])
    else if (sequence === '\x1bE') this.text('\n')
    else if (sequence === '\x1b[!p') this.#lineSet.reset()
    else if (SHELL_MARK.test(sequence)) this.abandonFullScreen()
    else if (sequence === '\x1bc') {
      this.abandonFullScreen()
      this.modes.reset()
      this.#obeyControl('H', [])
      this.#obeyControl('J', [2])
    }
  }

  #obeyControl(final: string, [first = 0, second = 0]: number[]): void {
    const { writer } = this
    const count = bounded(first)
    const counted = COUNTED[final]
    if (final === 'A' || final === 'F') this.fullScreen.noteJump()
    if (counted) writer.edit(counted, count)
    else if (final === 'K') writer.edit('eraseLine', first)
    else if (final === 'G' || final === '`') writer.edit('column', count - 1)
    else if (final === 'H' || final === 'f' || final === 'd') {
      this.fullScreen.noteJump(count - 1)
      writer.edit('row', count - 1)
      if (final !== 'd') writer.edit('column', bounded(second) - 1)
    } else if (final === 'E' || final === 'F') {
      writer.edit(final === 'E' ? 'down' : 'up', count)
      writer.edit('column')
    } else if (final === 'J' && first === 0) writer.edit('eraseBelow')
    else if (final === 'J' && first === 2) writer.edit('eraseScreen')
    else if (final === 's') {
      writer.edit('save')
      this.#lineSet.save()
    } else if (final === 'u') {
      writer.edit('restore')
      this.#lineSet.restore()
    } else if (final === 'b' && /[ -\ud7ff]/.test(writer.lastCharacter)) writer.text(writer.lastCharacter.repeat(count))
  }

  #obeyPrivate(mark: string, final: string, numbers: number[]): void {
    const [resource, level = 0] = numbers
    if (mark === '?') {
      if (final === 'h' || final === 'l') for (const mode of numbers) this.#setMode(mode, final === 'h')
    } else if (final === 'u') this.modes.changeKeyboardFlags(mark, numbers)
    else if (mark === '>' && (final === 'm' || final === 'n') && (resource === 4 || resource === 0)) {
      this.modes.modifyOtherKeys = resource === 4 && level > 0
    }
  }

  #setMode(mode: number, on: boolean): void {
    const { modes, fullScreen } = this
    if (mode === 1) {
      modes.applicationCursor = on
      if (!on && !modes.alternateScreen) fullScreen.reset()
    } else if (mode === 25) modes.cursorHidden = !on
    else if (mode === 2026) modes.synchronized = on
    else if (mode === 2004) {
      modes.bracketedPaste = on
      if (on) fullScreen.noteBracketedPaste()
    } else if (mode === 47 || mode === 1047 || mode === 1049) this.#switchScreen(on)
    else modes.setMouseMode(mode, on)
  }

  #switchScreen(alternate: boolean): void {
    const { modes, fullScreen } = this
    // Another program takes over the screen that a killed one left up, with ordinary output in between.
    if (alternate && modes.alternateScreen && fullScreen.printsLines) {
      this.writer.edit('alternate', ALTERNATE.abandoned)
    } else if (alternate === modes.alternateScreen) return
    modes.alternateScreen = alternate
    fullScreen.reset()
    this.writer.edit('alternate', alternate ? ALTERNATE.entered : ALTERNATE.left)
  }
}

function bounded(count: number): number {
  return Math.min(Math.max(count, 1), MAX_COLS)
}

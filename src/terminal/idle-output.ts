import type { Lines } from './lines.js'
import { plainTextOf } from './pieces.js'
import type { Scan } from './text/scanner.js'
import type { InputWait, Transport } from './transport.js'

// A caret has two frames. A few more allow for a program that paints one screen in several ways.
const MOST_FRAMES = 8
const LONGEST_FRAME = 16 * 1024
const MOST_ESCAPE_KINDS = 64
const MOST_PROBES = 4

const CARETS = /[█▉▊▋▌▍▎▏▐▁▮_|│]/g

// Without its parameters, so that a title with a clock in it is the same escape each time.
const ESCAPE_KIND = /\x1b(?:\]\d*|\[\?\d+[hl]|\[[\d;:]*m|\[[ -?]*[@-~]|[^\\])|[\0-\x1a]/g

/**
 * Recognises output that shows nothing new: escapes that draw nothing, a blinking caret, a repaint of the same frame.
 * Such output does not end a quiet. Each form counts once after an input, since it may be the program's reaction.
 */
export class IdleOutput {
  readonly #lines: Lines
  readonly #onActivity: () => void
  readonly #escapeKinds = new Set<string>()
  /** Recent repaints, all with the text `#frameText`. */
  #frames: string[] = []
  #frameText = ''
  #lastWasIdle = false

  /** `onActivity` is called for all other output. */
  constructor(lines: Lines, onActivity: () => void) {
    this.#onActivity = onActivity
    this.#lines = lines
  }

  /** Call at each input. */
  reset(): void {
    if (this.#escapeKinds.size > 0) this.#escapeKinds.clear()
    this.#frames = []
  }

  /** `draw` puts the scan's pieces on the lines. */
  take(scan: Scan, draw: () => void): void {
    const { raw, pieces } = scan
    const mayRepaint = raw.length <= LONGEST_FRAME && pieces.some((piece) => !plainTextOf(piece))
    if (pieces.length === 0) this.#note(this.#noteEscapes(raw))
    else if (mayRepaint && this.#isRepeat(raw)) {
      const before = this.#shown()
      draw()
      this.#note(this.#shown() !== before)
    } else {
      if (mayRepaint) this.#noteFrame(scan)
      else this.reset()
      this.#note(true)
      draw()
    }
  }

  /** A transport says `busy` if it finds output on its way. If that was idle, it is asked again. */
  probe(transport: Transport): InputWait {
    for (let tries = 1; ; tries++) {
      this.#lastWasIdle = false
      const wait = transport.inputWait()
      if (wait !== 'busy' || !this.#lastWasIdle || tries === MOST_PROBES) return wait
    }
  }

  #note(isNew: boolean): void {
    this.#lastWasIdle = !isNew
    if (isNew) this.#onActivity()
  }

  /** Says whether one of them is new. */
  #noteEscapes(raw: string): boolean {
    const kinds = this.#escapeKinds
    const known = kinds.size
    for (const [kind] of raw.matchAll(ESCAPE_KIND)) {
      if (kinds.size < MOST_ESCAPE_KINDS) kinds.add(kind.endsWith('m') ? 'colour' : kind)
    }
    return kinds.size > known
  }

  #noteFrame({ raw, pieces }: Scan): void {
    const text = pieces.map(plainTextOf).join('').replace(CARETS, '').replace(/\s+/g, '')
    // Frames with different text, such as a spinner's, are a sign of work.
    if (text !== this.#frameText) this.reset()
    this.#frameText = text
    this.#frames = [raw, ...this.#frames.slice(0, MOST_FRAMES - 1)]
  }

  /** One read can hold several frames. */
  #isRepeat(raw: string): boolean {
    for (let at = 0; at < raw.length; ) {
      const frame = this.#frames.find((each) => each && raw.startsWith(each, at))
      if (!frame) return false
      at += frame.length
    }
    return raw !== ''
  }

  #shown(): string {
    const { row, lines } = this.#lines.view()
    return `${row} ${lines.map((line) => line.replace(CARETS, ' ').trimEnd()).join('\n')}`
  }
}

import type { Clock, Timer } from '../clock.js'
import type { Piece } from '../pieces.js'
import { looksLikeCommandPrompt } from '../text/prompts.js'
import { type Span, squeeze, unsqueeze } from '../text/squeeze.js'
import { DISTINCT_LENGTH, Excerpt, findScattered, MASK_CHARACTERS, withTypedBlanks } from './echo-search.js'

export interface Typed {
  text: string
  /** Its echo has been seen once. It may still be drawn again at Enter. */
  seen: boolean
  /** The program was not listening, so its line editor will show the text when it gets to it. */
  ahead: boolean
}

interface Expected extends Typed {
  needle: string
}

// An unfinished line that may be echo is held this long; longer while it is the very start of what was typed.
const HOLD_MS = 30
const SLOW_ECHO_MS = 1000

// Bounds on the search, so that one line without echo does not slow down the flood that follows it.
const MOST_LINES = 200
const MOST_EXPECTED = 200
const LONGEST_REDRAW = 256 * 1024

/**
 * Finds echo that comes after Enter was sent: from a remote machine, for text typed ahead, or in a last redraw.
 * Output has begun to mix with it by then, so only a line that ends with the typed text, in a likely place, is echo.
 */
export class LateEcho {
  readonly #clock: Clock
  readonly #pass: (pieces: readonly Piece[]) => void
  #expected: Expected[] = []
  #line = new Excerpt()
  /** The end of what has been passed on of this line. */
  #passed = ''
  /** Lines finished since the first of `#expected` was due. */
  #lines = 0
  #redrawing = false
  #timer: Timer | undefined

  constructor(clock: Clock, pass: (pieces: readonly Piece[]) => void) {
    this.#clock = clock
    this.#pass = pass
  }

  get holding(): boolean {
    return this.#line.text !== ''
  }

  expect({ text, seen, ahead }: Typed): void {
    const needle = squeeze(text)
    if (!needle || this.#expected.length >= MOST_EXPECTED) return
    if (this.#expected.length === 0) this.#lines = 0
    this.#expected.push({ text, seen, ahead, needle })
  }

  /** A later line was echoed, so the turn of those before it is over, unless they all wait to be read. */
  forget(): void {
    this.#expected = []
  }

  push(pieces: readonly Piece[]): void {
    const first = this.#expected[0]
    // The usual case, kept cheap: the echo has been seen, and Enter's newline comes next.
    if (first?.seen && !first.ahead && !this.holding && typeof pieces[0] === 'string' && pieces[0][0] === '\n') {
      if (!this.#redrawing) this.#expected = []
    }
    if (this.#expected.length === 0 && this.#line.pieces.length === 0) this.#pass(pieces)
    else this.#search(pieces)
  }

  #search(pieces: readonly Piece[]): void {
    this.#clock.clearTimeout(this.#timer)
    for (const piece of pieces) this.#add(piece)
    const holdMs = this.#holdMs()
    if (holdMs === 0) this.#release(undefined)
    else this.#timer = this.#clock.setTimeout(() => this.flush(), holdMs)
  }

  flush(): void {
    this.#clock.clearTimeout(this.#timer)
    if (this.#line.pieces.length > 0) this.#release(this.#take())
  }

  #add(piece: Piece): void {
    let rest = piece
    while (typeof rest === 'string' && this.#expected.length > 0 && rest.includes('\n')) {
      const newline = rest.indexOf('\n')
      if (newline > 0) this.#line.add([rest.slice(0, newline)])
      const span = this.#take()
      this.#line.add(['\n'])
      this.#release(span)
      this.#passed = ''
      if (!span) this.#missed()
      rest = rest.slice(newline + 1)
    }
    if (rest) this.#line.add([rest])
  }

  #missed(): void {
    this.#redrawing = false
    this.#expected = ++this.#lines > MOST_LINES ? [] : this.#expected.filter(({ seen, ahead }) => ahead || !seen)
  }

  #holdMs(): number {
    const first = this.#expected[0]
    const { text, redraws } = this.#line
    if (!first || !text || text.length > LONGEST_REDRAW + first.text.length) return 0
    const squeezed = squeeze(text)
    if (
      this.#lines === 0 &&
      !first.seen &&
      squeezed &&
      squeezed !== first.needle &&
      first.needle.startsWith(squeezed)
    ) {
      return SLOW_ECHO_MS
    }
    if (this.#lines === 0 && (redraws.length > 0 || this.#redrawing || MASK_CHARACTERS.test(squeezed))) return HOLD_MS
    const couldGrowIntoEcho = ({ needle }: Expected): boolean => {
      let at = squeezed.indexOf(needle.charAt(0), squeezed.length - needle.length)
      while (at >= 0 && !needle.startsWith(squeezed.slice(at))) at = squeezed.indexOf(needle.charAt(0), at + 1)
      return at >= 0
    }
    return this.#expected.some(couldGrowIntoEcho) ? HOLD_MS : 0
  }

  /** The echo in the held line, if any. What it echoes is no longer expected, nor is anything typed before. */
  #take(): Span | undefined {
    const squeezed = squeeze(this.#line.text)
    if (!squeezed) return undefined
    for (const [index, expected] of this.#expected.entries()) {
      const span = this.#find(expected, squeezed, index === 0 && this.#lines === 0)
      if (!span) continue
      this.#redrawing = expected.seen && (this.#redrawing || this.#line.redraws.length > 0)
      this.#expected.splice(0, index + 1)
      this.#lines = 0
      return span
    }
    return undefined
  }

  #find({ text: typed, needle, seen, ahead }: Expected, squeezed: string, due: boolean): Span | undefined {
    const { text, redraws } = this.#line
    const whole: Span = [0, text.length]
    if (due && !seen && MASK_CHARACTERS.test(squeezed)) return whole
    if (due && (redraws.length > 0 || this.#redrawing)) {
      if (squeezed.endsWith(needle)) return whole
      if (!seen && needle.length >= DISTINCT_LENGTH && findScattered(squeezed, needle)) return whole
    }
    if (!squeezed.endsWith(needle)) {
      const leads = due && !seen && needle.length >= DISTINCT_LENGTH && squeezed.startsWith(needle)
      return leads ? unsqueeze(text, [0, needle.length]) : undefined
    }
    const span = unsqueeze(text, [squeezed.length - needle.length, squeezed.length])
    const before = this.#passed + text.slice(0, span[0])
    const first = due && !seen && before.trim() === ''
    const prompted = (ahead || !seen) && looksLikeCommandPrompt(before.replace(/ +$/, ' '))
    return first || prompted ? withTypedBlanks(text, span, typed) : undefined
  }

  #release(span: Span | undefined): void {
    const line = this.#line
    if (line.pieces.length === 0) return
    this.#line = new Excerpt()
    this.#passed = this.#expected.length > 0 ? (this.#passed + line.text).slice(-200) : ''
    this.#pass(span ? Object.values(line.split(span)).flat() : line.pieces)
  }
}

import type { Clock, Timer } from '../clock.js'
import type { Piece } from '../pieces.js'
import { looksLikeCommandPrompt } from '../text/prompts.js'
import { type Span, squeeze, unsqueeze } from '../text/squeeze.js'
import { type Echo, findEcho, type Typed, withTypedBlanks } from './echo-search.js'
import { HeldOutput, PLACE_OF_TYPING, type Place } from './held-output.js'

// An unfinished line that may be echo is held this long; longer while it is the very start of what was typed.
const HOLD_MS = 30
const SLOW_ECHO_MS = 1000

// Bounds on the search, so that one line without echo does not slow down the flood that follows it.
const MOST_LINES = 200
const MOST_EXPECTED = 200
const MOST_RUNS = 2000
const LONGEST_LINE = 256 * 1024

/**
 * Finds, line by line, the echo that nobody waits for: a last repaint at Enter, a distant machine's, and that of text
 * typed ahead.
 */
export class LateEcho {
  readonly #clock: Clock
  readonly #pass: (pieces: readonly Piece[]) => void
  /** In the order of typing. */
  #expected: Typed[] = []
  /** The output is still at the place where the first of them was typed. */
  #atPlace = false
  #line = new HeldOutput()
  /** The end of what has been passed on of this line. */
  #passed = ''
  #linesWithoutEcho = 0
  /** An entered line that the output has left. An editor that comes back up to it may paint it once more. */
  #left: Typed | undefined
  #rowsBelow = 0
  #timer: Timer | undefined

  constructor(clock: Clock, pass: (pieces: readonly Piece[]) => void) {
    this.#clock = clock
    this.#pass = pass
  }

  get holding(): boolean {
    return this.#line.pieces.length > 0
  }

  expect(typed: Typed, place: Place = PLACE_OF_TYPING): void {
    if (!typed.text.trim() || this.#expected.length >= MOST_EXPECTED || this.#expected.includes(typed)) return
    if (this.#expected.length === 0) {
      this.#atPlace = true
      this.#left = undefined
      this.#rowsBelow = 0
      this.#linesWithoutEcho = 0
      this.#line = new HeldOutput(place)
    }
    this.#expected.push(typed)
  }

  /** Enter is being sent. */
  enter(): void {
    for (const typed of this.#expected) typed.entered = true
  }

  /** The program has gone on to newer input, so older echo can no longer come. Text typed ahead may be spared. */
  forget(spareAhead = false): void {
    this.#left = undefined
    if (this.#expected.length === 0) return
    this.flush()
    this.#expected = this.#expected.filter(({ ahead }) => spareAhead && ahead)
    this.#atPlace = false
  }

  push(pieces: readonly Piece[]): void {
    if (this.#expected.length === 0 && !this.#left) return this.#pass(pieces)
    this.#timer?.cancel()
    const unsearched: Piece[] = []
    for (const piece of pieces) {
      if (this.#expected.length === 0) unsearched.push(piece)
      else {
        if (unsearched.length > 0) this.#pass(unsearched.splice(0))
        this.#add(piece)
      }
      this.#followRows(piece)
    }
    if (unsearched.length > 0) this.#pass(unsearched)
    if (!this.holding) return
    const holdMs = this.#holdMs()
    if (holdMs === 0) this.flush()
    else this.#timer = this.#clock.setTimeout(() => this.flush(), holdMs)
  }

  noteSilence(ms: number): void {
    if (this.holding && ms >= this.#holdMs()) this.flush()
  }

  flush(): void {
    this.#timer?.cancel()
    if (this.holding) this.#release(false)
  }

  #followRows(piece: Piece): void {
    if (typeof piece === 'string') this.#rowsBelow += piece.split('\n', MOST_LINES + 2).length - 1
    else if (piece.op === 'down') this.#rowsBelow += piece.n
    else if (piece.op === 'row' || piece.op === 'alternate') this.#left = undefined
    else if (piece.op === 'up') {
      this.#rowsBelow -= piece.n
      const linesAbove = -this.#rowsBelow
      if (this.#left && linesAbove >= 0)
        this.expect(this.#left, { first: false, redrawn: true, linesAbove, atMargin: false })
    }
    if (this.#rowsBelow > MOST_LINES) this.#left = undefined
  }

  #add(piece: Piece): void {
    let rest = piece
    while (typeof rest === 'string' && rest.includes('\n') && this.#expected.length > 0) {
      const lineEnd = rest.indexOf('\n') + 1
      this.#line.add(rest.slice(0, lineEnd))
      this.#release(true)
      rest = rest.slice(lineEnd)
    }
    if (rest && this.#expected.length > 0) this.#line.add(rest)
    else if (rest) this.#pass([rest])
  }

  #holdMs(): number {
    const { runs, length, place } = this.#line
    const first = this.#expected[0]
    if (!first || runs.length > MOST_RUNS || length > LONGEST_LINE + first.text.length) return 0
    const echo = this.#echoAtPlace()
    if (echo?.found === 'part' && !first.seen) return SLOW_ECHO_MS
    if (echo && !first.seen && !first.entered) return 0
    if (echo || (this.#atPlace && place.redrawn)) return HOLD_MS
    const text = squeeze(runs.at(-1)?.text ?? '')
    const mayBeStarting = ({ text: typed, seen, ahead }: Typed): boolean => {
      if (seen && !ahead) return false
      const needle = squeeze(typed)
      let at = text.indexOf(needle.charAt(0), text.length - needle.length)
      while (at >= 0 && !needle.startsWith(text.slice(at))) at = text.indexOf(needle.charAt(0), at + 1)
      return at >= 0
    }
    return this.#expected.some(mayBeStarting) ? HOLD_MS : 0
  }

  #echoAtPlace(): Echo | undefined {
    const first = this.#expected[0]
    const isDue = first && (this.#atPlace || (first.byKernel && !first.seen))
    return isDue ? findEcho(this.#line.runs, first) : undefined
  }

  #release(finished: boolean): void {
    const line = this.#line
    const echo = this.#echoAtPlace()
    const spans = echo && echo.found !== 'part' ? echo.spans : this.#afterPrompt()
    const first = this.#expected[0]
    if (first && spans.length > 0) {
      first.seen = true
      this.#linesWithoutEcho = 0
    }
    this.#line = new HeldOutput(line.place)
    this.#passed = finished ? '' : (this.#passed + line.runs.map(({ text }) => text).join('')).slice(-200)
    if (finished && !line.place.redrawn) this.#leavePlace(spans.length > 0)
    else if (first?.seen && !first.entered && this.#expected.length > 1) this.#leavePlace(true)
    this.#pass(spans.length > 0 ? line.marked(spans) : line.pieces)
  }

  /** A line that ends in a command prompt and a typed text. What was typed before that text is no longer expected. */
  #afterPrompt(): Span[] {
    const run = this.#line.runs.findLast(({ text }) => text.trim())
    if (!run) return []
    const text = squeeze(run.text)
    for (const [index, typed] of this.#expected.entries()) {
      const needle = squeeze(typed.text)
      if ((typed.seen && !typed.ahead) || !text.endsWith(needle)) continue
      const span = unsqueeze(run.text, [text.length - needle.length, text.length])
      const earlier = this.#line.runs.map((each) => (each.start < run.start ? each.text : '')).join('')
      const before = this.#passed + earlier + run.text.slice(0, span[0])
      if (!looksLikeCommandPrompt(before.replace(/ +$/, ' '))) continue
      if (typed.prompt && !squeeze(before).endsWith(squeeze(typed.prompt))) continue
      this.#expected.splice(0, index + 1, { ...typed, ahead: false })
      typed.seen = true
      const [start, end] = withTypedBlanks(run.text, span, typed.text)
      return [[run.start + start, run.start + end]]
    }
    return []
  }

  /** After one text's echo, that of the next may follow directly. */
  #leavePlace(echoed: boolean): void {
    const [only, another] = this.#expected
    this.#left = only?.seen && only.entered && !only.byKernel && !only.ahead && !another ? only : undefined
    this.#expected = this.#expected.filter(({ seen, ahead }) => ahead || !seen)
    if (++this.#linesWithoutEcho > MOST_LINES) this.#expected = []
    this.#atPlace = echoed && this.#expected[0]?.seen === false
    if (this.#atPlace) this.#line = new HeldOutput()
  }
}

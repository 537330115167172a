import type { Clock, Timer } from './clock.js'
import { Emitter } from './emitter.js'
import { MAX_RETAINED_CHARS } from './limits.js'
import type { Piece } from './pieces.js'
import { Secrets } from './secrets.js'
import type { Scan } from './text/scanner.js'
import type { Span } from './text/squeeze.js'
import type { Transcript } from './transcript.js'

const HIDDEN_OUTPUT = '[hidden: this output may hold a secret]'

/** Long enough for a wait to have examined new output, even on a screen that never rests. */
const DELAY_MS = 500

const MODE_CHANGE = /\x1b\[\?[\d;]+[hl]/g

interface ShownEvents {
  raw: (text: string) => void
  pieces: (pieces: readonly Piece[]) => void
  /** The program has ended, and nothing is withheld any more. */
  end: () => void
}

interface Withheld extends Pick<Scan, 'raw' | 'pieces'> {
  /** Where the transcript ended after it. */
  end: number
  at: number
}

/**
 * A terminal's output, for whoever shows or stores it. Usually that is all of it, at once. But a run that is going to
 * capture a secret withholds what may be that secret, until it can be masked.
 */
export class ShownOutput extends Emitter<ShownEvents> {
  readonly #transcript: Transcript
  readonly #clock: Clock
  readonly #screenStart: () => number
  /** Stretches of the transcript that are never shown. */
  readonly #dropped: Span[] = []
  /** Undefined while nothing is withheld. */
  #from: number | undefined
  #queue: Withheld[] = []
  #queuedChars = 0
  #timer: Timer | undefined
  #exited = false

  /** `screenStart` gives an offset before which nothing is still on the screen. */
  constructor(transcript: Transcript, clock: Clock, screenStart: () => number) {
    super()
    this.#screenStart = screenStart
    this.#transcript = transcript
    this.#clock = clock
  }

  /** The offset before which nothing is waiting to be shown. */
  get upTo(): number {
    return Math.min(this.#from ?? Infinity, this.#transcript.end)
  }

  /** The screen may have hidden output on it. */
  get hidesScreen(): boolean {
    return this.hidden(this.#screenStart()).length > 0
  }

  /** `end` is where the transcript ends with this output in it. */
  push({ raw, pieces }: Scan, end: number): void {
    if (this.#dropped.at(-1)?.[1] === Infinity) return
    if (this.#from === undefined) return this.#show(raw, pieces)
    this.#queue.push({ raw, pieces, end, at: this.#clock.now() })
    this.#queuedChars += raw.length
    if (this.#queuedChars > MAX_RETAINED_CHARS) this.drop()
    this.#showSoon()
  }

  noteExit(): void {
    this.#exited = true
    if (this.#from === undefined) this.emit('end')
  }

  /** Hides the transcript from this offset on. Listeners get what comes before it a little late. */
  withhold(from: number): void {
    this.#from = from
    this.#showSoon()
  }

  /** Gives listeners all that is not hidden, without the delay. */
  flush(arrivedBy = Infinity): void {
    const count = this.#queue.findLastIndex(({ end, at }) => end <= this.upTo && at <= arrivedBy) + 1
    for (const { raw, pieces } of this.#queue.splice(0, count)) {
      this.#queuedChars -= raw.length
      this.#show(raw, pieces)
    }
  }

  /** What is hidden now stays hidden, and a note takes its place. With `forGood`, so does all that follows it. */
  drop(forGood = false): void {
    this.flush()
    const span = [this.upTo, forGood ? Infinity : this.#transcript.end] as const
    const lost = this.#queue.splice(0)
    this.#queuedChars = 0
    if (span[0] < span[1]) this.#dropped.push(span)
    if (lost.length === 0) return
    // Listeners still have to know which screen is up, and in which modes.
    const modes = lost.flatMap(({ raw }) => raw.match(MODE_CHANGE) ?? [])
    const screens = lost.flatMap(({ pieces }) => pieces.filter((each) => isEdit(each) && each.op === 'alternate'))
    this.#show(`${modes.join('')}${HIDDEN_OUTPUT}\r\n`, [...screens, `${HIDDEN_OUTPUT}\n`])
  }

  /** Shows what was withheld, and withholds no more. */
  release(): void {
    if (this.#from === undefined) return
    this.#from = undefined
    this.#clock.clearTimeout(this.#timer)
    this.#timer = undefined
    this.#queuedChars = 0
    for (const { raw, pieces } of this.#queue.splice(0)) this.#show(raw, pieces)
    if (this.#exited) this.emit('end')
  }

  /** The stretches of the transcript between two offsets that are hidden, in order. */
  hidden(from: number, to = this.#transcript.end): Span[] {
    const spans: Span[] = []
    for (const [start, end] of [...this.#dropped, [this.upTo, Infinity] as const].sort(([a], [b]) => a - b)) {
      const span = [Math.max(start, spans.at(-1)?.[1] ?? from), Math.min(end, to)] as const
      if (span[0] < span[1]) spans.push(span)
    }
    return spans
  }

  /** The transcript's pieces between two offsets, with a note in place of what is hidden. */
  pieces(from: number, to = this.#transcript.end): Piece[] {
    const between = (start: number, end: number) => Array.from(this.#transcript.pieces(start, end), ([piece]) => piece)
    const spans = this.hidden(from, to)
    const before = spans.flatMap(([start], index) => [
      ...between(spans[index - 1]?.[1] ?? from, start),
      `${HIDDEN_OUTPUT}\n`,
    ])
    return before.concat(between(spans.at(-1)?.[1] ?? from, to))
  }

  /** For text that was read from the screen: masks any part of what is hidden. */
  mask(text: string): string {
    const spans = this.hidden(this.#screenStart())
    if (spans.length === 0) return text
    const hidden = spans.map((span) => this.#transcript.slice(...span)).join('\n')
    return new Secrets(hidden.split('\n').filter((line) => /[\p{L}\p{N}]/u.test(line))).maskParts(text, hidden)
  }

  #show(raw: string, pieces: readonly Piece[]): void {
    if (raw) this.emit('raw', raw)
    if (pieces.length > 0) this.emit('pieces', pieces)
  }

  #showSoon(): void {
    const next = this.#timer ? undefined : this.#queue.find(({ end }) => end !== Infinity)
    if (!next || next.end > this.upTo) return
    const show = () => {
      this.#timer = undefined
      this.flush(Math.max(next.at, this.#clock.now() - DELAY_MS))
      this.#showSoon()
    }
    this.#timer = this.#clock.setTimeout(show, next.at + DELAY_MS - this.#clock.now())
  }
}

const isEdit = (piece: Piece) => typeof piece !== 'string'

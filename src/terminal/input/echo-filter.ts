import type { Clock } from '../clock.js'
import type { Piece } from '../pieces.js'
import { type Echo, findEcho, type Typed } from './echo-search.js'
import { HeldOutput, PLACE_OF_TYPING, type Place } from './held-output.js'
import { LateEcho } from './late-echo.js'

interface Awaited {
  typed: Typed
  held: HeldOutput
  shown: number
  onEcho: () => void
}

// Output held beyond the typed text's own length. Past it, a flood is more likely than an editor's redraws.
const MOST_HELD_CHARS = 256 * 1024

/** Marks the echo of what was typed, so that patterns do not see it. */
export class EchoFilter {
  readonly #late: LateEcho
  readonly #pass: (pieces: readonly Piece[]) => void
  #awaited: Awaited | undefined
  /** The text of the open line, which a program may draw once more at Enter. */
  #line: Typed | undefined
  /** A line and its Enter that the kernel is about to echo. */
  #kernelLine: string | undefined

  constructor(clock: Clock, pass: (pieces: readonly Piece[]) => void) {
    this.#late = new LateEcho(clock, pass)
    this.#pass = pass
  }

  /** Some output has not been passed on yet. */
  get holding(): boolean {
    return this.#awaited !== undefined || this.#late.holding
  }

  get waiting(): boolean {
    return this.#awaited !== undefined
  }

  /** How many characters of the awaited text have come back so far. */
  get shown(): number {
    return this.#awaited?.shown ?? 0
  }

  /** Holds output back until the echo of `typed` is in it, or until `stopWaiting`. */
  await(typed: Typed, onEcho: () => void): void {
    this.#settleKernelLine()
    this.#awaited = { typed, held: new HeldOutput(), shown: 0, onEcho }
  }

  /** For input that is not waited for. */
  expect(typed: Typed): void {
    this.#settleKernelLine()
    if (this.#line?.seen) this.#late.forget(true)
    this.#line = undefined
    this.#late.expect(typed)
  }

  /** For a line that goes to a listening reader together with its Enter. Without `echoed`, nothing comes back. */
  expectLine(text: string, echoed: boolean): void {
    this.#settleKernelLine()
    this.#late.forget()
    this.#line = undefined
    if (echoed && text) this.#kernelLine = text
  }

  /** Call before Enter is sent on its own. */
  enter(): void {
    if (this.#line?.seen && !this.#line.byKernel) this.#late.expect(this.#line, { ...PLACE_OF_TYPING, first: false })
    this.#line = undefined
    this.#late.enter()
  }

  /** The echo has not come. It may come later, or never. */
  stopWaiting(): void {
    const awaited = this.#awaited
    if (!awaited) return
    const { typed, held } = awaited
    const echo = findEcho(held.runs, typed)
    if (echo?.found === 'masked') return this.#accept(awaited, echo)
    this.#awaited = undefined
    this.#expectAgain(typed)
    if (held.pieces.length > 0) this.#late.push(held.pieces)
  }

  push(pieces: readonly Piece[]): void {
    const line = this.#kernelLine
    const first = pieces[0]
    if (line && typeof first === 'string' && first.startsWith(line) && first[line.length] === '\n') {
      this.#kernelLine = undefined
      this.#pass([{ op: 'echo', text: line }, first.slice(line.length), ...pieces.slice(1)])
      return
    }
    this.#settleKernelLine()
    if (this.#awaited) this.#search(this.#awaited, pieces)
    else this.#late.push(pieces)
  }

  /** Passes on all that is held. */
  /** No output will come for this long, so there is no point in holding any for less. */
  noteSilence(ms: number): void {
    this.#late.noteSilence(ms)
  }

  flush(): void {
    this.stopWaiting()
    this.#late.flush()
  }

  /** The kernel's echo was not the very next output, so it has to be searched for. */
  #settleKernelLine(): void {
    const text = this.#kernelLine
    if (!text) return
    this.#kernelLine = undefined
    this.#late.expect({ text, byKernel: true, ahead: false, question: '', entered: true, seen: false })
  }

  #search(awaited: Awaited, pieces: readonly Piece[]): void {
    const { held, typed } = awaited
    for (const piece of pieces) held.add(piece)
    const echo = findEcho(held.runs, typed)
    awaited.shown = echo?.shown ?? 0
    if (echo?.found === 'whole') this.#accept(awaited, echo)
    else if (held.length + 8 * held.pieces.length > MOST_HELD_CHARS + 16 * typed.text.length) this.stopWaiting()
    if (!this.#awaited) awaited.onEcho()
  }

  #accept({ typed, held }: Awaited, { spans, last }: Echo): void {
    const [start, end] = [spans[0]?.[0] ?? 0, spans.at(-1)?.[1] ?? 0]
    this.#awaited = undefined
    // The echo of earlier lines may be in what came first.
    if (start > 0) this.#late.push(held.marked([], 0, start))
    this.#late.flush()
    this.#late.forget(typed.ahead)
    this.#pass(held.marked(spans, start, end))
    typed.seen = true
    this.#expectAgain(typed, { ...last, first: false })
    const after = held.marked([], end)
    if (after.length > 0) this.#late.push(after)
  }

  #expectAgain(typed: Typed, place?: Place): void {
    this.#line = typed
    if (typed.seen && typed.byKernel && !typed.ahead) return
    if (typed.seen && !typed.ahead) this.#late.expect(typed, place)
    else if (!typed.text.includes('\n')) this.#late.expect(typed, place)
    else for (const text of typed.text.split('\n')) this.#late.expect({ ...typed, text }, place)
  }
}

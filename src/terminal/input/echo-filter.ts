import type { Clock } from '../clock.js'
import type { Piece } from '../pieces.js'
import { squeeze } from '../text/squeeze.js'
import { Excerpt, findEcho, MASK_CHARACTERS } from './echo-search.js'
import { LateEcho } from './late-echo.js'

interface Typing {
  text: string
  ahead: boolean
  held: Excerpt
  onEcho: () => void
}

// Output held beyond the typed text's own length. Past it, a flood is more likely than an editor's redraws.
const MOST_HELD_CHARS = 256 * 1024

/** Marks the echo of what was typed, so that patterns do not see it. */
export class EchoFilter {
  readonly #late: LateEcho
  readonly #pass: (pieces: readonly Piece[]) => void
  #typing: Typing | undefined

  constructor(clock: Clock, pass: (pieces: readonly Piece[]) => void) {
    this.#late = new LateEcho(clock, pass)
    this.#pass = pass
  }

  /** Some output has not been passed on yet. */
  get holding(): boolean {
    return this.#typing !== undefined || this.#late.holding
  }

  get typing(): boolean {
    return this.#typing !== undefined
  }

  /** Holds output back until the echo of `text` is in it, or until `stopWaiting`. */
  await(text: string, ahead: boolean, onEcho: () => void): void {
    this.#typing = { text, ahead, held: new Excerpt(), onEcho }
  }

  /** For input that is not waited for. */
  expect(text: string): void {
    this.#late.expect({ text, seen: false, ahead: false })
  }

  /** The echo has not come. It may be masks, or come later, or never. */
  stopWaiting(): void {
    const typing = this.#typing
    if (!typing) return
    this.#typing = undefined
    const { text, held } = typing
    const shown = squeeze(held.text)
    const masked = held.redraws.length > 0 ? shown.slice(-Math.min(squeeze(text).length, 64)) : shown
    if (MASK_CHARACTERS.test(masked) && !held.text.includes('\n')) {
      this.#late.flush()
      this.#pass(held.split([0, held.text.length]).echo)
      return
    }
    this.#expectLines(typing, false)
    if (held.pieces.length > 0) this.#late.push(held.pieces)
  }

  push(pieces: readonly Piece[]): void {
    const typing = this.#typing
    if (!typing) this.#late.push(pieces)
    else if (pieces.length === 1 && pieces[0] === typing.text && typing.held.pieces.length === 0) {
      this.#accept(typing, [{ op: 'echo', text: typing.text }])
      typing.onEcho()
    } else this.#search(typing, pieces)
  }

  #search(typing: Typing, pieces: readonly Piece[]): void {
    const { held, text } = typing
    held.add(pieces)
    const span = findEcho(held, text)
    if (span) {
      const { before, echo, after } = held.split(span)
      if (before.length > 0) this.#late.push(before)
      this.#accept(typing, echo)
      if (after.length > 0) this.#late.push(after)
    } else if (held.text.length + held.pieces.length > MOST_HELD_CHARS + 2 * text.length) this.stopWaiting()
    if (!this.#typing) typing.onEcho()
  }

  #accept(typing: Typing, echo: readonly Piece[]): void {
    this.#typing = undefined
    this.#late.flush()
    if (!typing.ahead) this.#late.forget()
    this.#pass(echo)
    this.#expectLines(typing, true)
  }

  /** Passes on all that is held. */
  flush(): void {
    this.stopWaiting()
    this.#late.flush()
  }

  #expectLines({ text, ahead }: Typing, seen: boolean): void {
    for (const line of text.split('\n')) this.#late.expect({ text: line, seen, ahead })
  }
}

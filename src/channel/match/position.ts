import { type Tracker, trackerOf } from '../../dialogue/tracker/tracker.js'
import { MAX_UNMATCHED_CHARS } from '../../terminal/limits.js'
import { looksLikePrompt } from '../../terminal/text/prompts.js'
import type { Span } from '../../terminal/text/squeeze.js'
import type { Hold } from '../../terminal/transcript.js'
import type { Terminal } from '../../terminal/types.js'
import type { Match, TextMatch } from './types.js'

const LONGEST_PROMPT = 200

/** How far one reader has read a terminal's transcript. */
export class Position {
  /** Stream patterns see the text from here on. */
  consumed: number
  /** Stretches that captures leave out, in order: what handlers matched, and prompts inside one input. */
  readonly hidden: Span[] = []
  readonly tracker: Tracker
  readonly #terminal: Terminal
  readonly #hold: Hold
  #answeredUpTo = 0
  #inputsAtMatch: number | undefined
  #consumesAtInput = false

  constructor(terminal: Terminal, from = terminal.lastInput.offset) {
    this.#terminal = terminal
    this.consumed = Math.max(from, terminal.transcript.start)
    this.#hold = terminal.transcript.hold(this.consumed)
    this.tracker = trackerOf(terminal)
  }

  /** Where the output of a step that starts now begins: after the whole of the prompt that was answered. */
  get stepStart(): number {
    return Math.max(this.consumed, this.#answeredUpTo)
  }

  /** The last match was made on output that came after the last input. */
  get followsMatch(): boolean {
    return this.#inputsAtMatch === this.#terminal.lastInput.count
  }

  accept(match: Match, byHandler: boolean): void {
    const { target, start, end } = match
    const { lastInput, transcript } = this.#terminal
    const isText = target.kind === 'stream' || target.kind === 'prompt'
    this.tracker.lines.noteMatch(isText ? (match as TextMatch) : undefined)
    this.#inputsAtMatch = !isText || end > lastInput.offset ? lastInput.count : undefined
    this.#consumesAtInput = !isText
    if (!isText) return
    const upTo = target.kind === 'prompt' ? transcript.end : end
    if (byHandler) this.#hide(start, upTo)
    this.#consume(upTo)
  }

  /** Call before each write of the run's own. */
  noteWrite(byHandler: boolean): void {
    const { transcript, lines } = this.#terminal
    const { end, lineStart } = transcript
    if (this.#consumesAtInput) this.#consume(end)
    this.#consumesAtInput = false
    const redrawn = transcript.movedAt >= this.consumed && lines.rowAt(this.consumed - 1) === lines.view().row
    if (lineStart <= this.consumed || redrawn) {
      if (byHandler) this.#hide(this.consumed, end)
      this.#answeredUpTo = end
    } else if (end - lineStart <= LONGEST_PROMPT && looksLikePrompt(transcript.slice(lineStart))) {
      this.#hide(lineStart, end)
    }
  }

  /** Somebody else has typed, so what came before has been dealt with. */
  skipToLastInput(): void {
    this.#consume(Math.max(this.consumed, this.#terminal.lastInput.offset))
  }

  /** Makes the text from `offset` on unread again. The caller has held it. */
  rewindTo(offset: number): void {
    this.#consume(offset)
    this.#answeredUpTo = offset
  }

  /** Lets go of old text that a search has been through, so that a flood does not fill memory. */
  forgetBefore(offset: number): void {
    this.#hold.offset = Math.max(this.consumed, Math.min(offset, this.#terminal.transcript.end - MAX_UNMATCHED_CHARS))
  }

  release(): void {
    this.#hold.release()
  }

  #consume(offset: number): void {
    this.consumed = offset
    this.#hold.offset = offset
  }

  #hide(from: number, to: number): void {
    const { hidden } = this
    const start = Math.max(from, hidden.at(-1)?.[1] ?? 0)
    if (start < to) hidden.push([start, to])
    const oldest = this.#terminal.transcript.start
    if ((hidden[0]?.[1] ?? Infinity) < oldest) hidden.splice(0, hidden.findLastIndex(([, end]) => end < oldest) + 1)
  }
}

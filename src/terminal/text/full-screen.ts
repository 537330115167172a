import type { Modes } from './modes.js'

// A status line or a progress bar jumps to one or two rows. A program that paints the screen jumps to more.
const PAINTED_ROWS = 3

/** Tells from the output whether a full-screen program is at work, and whether it has gone without tidying up. */
export class FullScreen {
  readonly #modes: Modes
  /** Rows that the cursor has jumped to. They give away a program that paints the main screen, as `dialog` does. */
  readonly #rows = new Set<number>()
  #printsLines = false
  #lineEditor = false
  #lastCharacters = ''

  constructor(modes: Modes) {
    this.#modes = modes
  }

  get active(): boolean {
    return this.#modes.alternateScreen || this.#rows.size >= PAINTED_ROWS
  }

  /** Whole lines have been printed since the cursor last jumped. */
  get printsLines(): boolean {
    return this.#printsLines
  }

  /** Those lines end in a shell's prompt, so the full-screen program is gone. */
  get endsInShellPrompt(): boolean {
    return this.#printsLines && this.active && (this.#lineEditor || /[$#] $/.test(this.#lastCharacters))
  }

  noteText(text: string): void {
    if (!this.#modes.alternateScreen && this.#rows.size === 0) return
    this.#lastCharacters = (this.#lastCharacters + text.slice(-2)).slice(-2)
    if (!text.includes('\n')) return
    this.#printsLines = true
    this.#lineEditor = false
    // Curses paints with newlines too, but keeps the cursor keys in application mode while it runs.
    if (!this.#modes.applicationCursor) this.#rows.clear()
  }

  /** The cursor went up, or to the given row. */
  noteJump(row = 0): void {
    if (row > 0 && this.#rows.size < PAINTED_ROWS) this.#rows.add(row)
    this.#printsLines = this.#lineEditor = false
  }

  /** A line editor turns bracketed paste on at each prompt. */
  noteBracketedPaste(): void {
    this.#lineEditor = true
  }

  reset(): void {
    this.#rows.clear()
    this.noteJump()
  }
}

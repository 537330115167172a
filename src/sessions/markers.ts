import type { Terminal } from '../terminal/types.js'

/** A loop may type a line with a nonce for each entry. The first input is kept, and the latest. */
const MOST_INPUTS = 200

// In these two, NUL stands for the nonce.
/** A line that a helper printed, such as `NONCE=0` or `NONCE ready`. */
const MARKER_LINE = /^\0(?:=\d+| .*)?$/
/** A prompt that a recipe has set, such as `NONCE> ` or `(NONCE ok) `. */
const MARKER_PROMPT = /^(?:\0\w*[>+]|\(\0 \w+\))/gm

/**
 * A recipe finds its place in the output by a nonce, and may type helper functions that print it. Both mean nothing
 * to a reader, so they are kept out of results.
 */
export class Markers {
  readonly #terminal: Terminal
  readonly #nonces: string[] = []
  /** The lines of each input that held a nonce. */
  readonly #helpers: string[][] = []

  constructor(terminal: Terminal) {
    this.#terminal = terminal
    terminal.on('input', (input) => {
      if (!('text' in input) || !this.#isIn(input.text)) return
      const lines = terminal.secrets.mask(input.text).trimEnd().split('\n').map(withoutSpaces)
      if (this.#helpers.push(lines) > MOST_INPUTS) this.#helpers.splice(1, 1)
    })
  }

  add(nonce: string): void {
    this.#nonces.push(nonce)
  }

  /** For a pattern, which is needed even if it is only a marker. */
  rename(text: string, name = '<marker>'): string {
    return this.#nonces.reduce((renamed, nonce) => renamed.replaceAll(nonce, name), text)
  }

  /** Drops the echo of helpers, and the lines that are only markers. Any other line loses just the nonce. */
  hide(text: string): string {
    if (!this.#isIn(text)) return text
    const lines = text.split('\n')
    const echoes = new Set(lines.flatMap((line, index) => (this.#isIn(line) ? this.#echoAround(lines, index) : [])))
    const marked = lines.map((line) => this.rename(line, '\0'))
    const kept = marked.filter((line, index) => !echoes.has(index) && !MARKER_LINE.test(line))
    return kept.join('\n').replace(MARKER_PROMPT, '>').replaceAll('\0', '')
  }

  /** `hide`, for rows in which a long line is wrapped. */
  hideOnScreen(screen: string): string {
    if (this.#helpers.length === 0) return this.hide(screen)
    const { cols } = this.#terminal.size
    // A row that wraps at a space has lost it.
    const unwrapped = screen.replace(new RegExp(`^(.{${cols - 1},})\\n`, 'gm'), (_, row: string) => row.padEnd(cols))
    return this.#isIn(unwrapped) ? this.hide(unwrapped) : screen
  }

  #isIn(text: string): boolean {
    return this.#nonces.some((nonce) => text.includes(nonce))
  }

  /** The indexes of the lines that echo a helper, if the line at `index` is one of them. A prompt may lead each. */
  #echoAround(lines: readonly string[], index: number): number[] {
    const echoes = (at: number, typed: string) => at in lines && withoutSpaces(lines[at] ?? '').endsWith(typed)
    for (const helper of this.#helpers) {
      const place = helper.findIndex((typed) => this.#isIn(typed) && echoes(index, typed))
      if (place < 0) continue
      return helper.flatMap((typed, each) => (typed && echoes(index - place + each, typed) ? index - place + each : []))
    }
    return []
  }
}

/** For comparing text with a screen, which wraps long lines and trims the others. */
export const withoutSpaces = (text: string) => text.replace(/\s/g, '')

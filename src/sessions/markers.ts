import { NONCE } from '../engine/run/start.js'
import type { Terminal } from '../terminal/types.js'

/** A loop may type a line with a nonce for each entry. The first and the latest inputs are kept. */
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
  readonly #nonces = new Set<string>()
  /** Each input that held a nonce, with NUL in its place and without spaces, and the lines of it. */
  readonly #helpers = new Map<string, string[]>()

  /** Notes the helpers that are typed there from now on. */
  watch(terminal: Terminal): void {
    terminal.on('input', (input) => {
      if (!('text' in input) || !this.#isIn(input.text)) return
      const lines = this.rename(terminal.secrets.mask(input.text), '\0').trimEnd().split('\n').map(withoutSpaces)
      this.#helpers.set(lines.join('\n'), lines)
      const [, second = ''] = this.#helpers.keys()
      if (this.#helpers.size > MOST_INPUTS) this.#helpers.delete(second)
    })
  }

  add(nonce: string): void {
    this.#nonces.add(nonce)
  }

  /** For a pattern, which is needed even if it is only a marker. */
  rename(text: string, name = '<marker>'): string {
    return this.#nonces.size === 0 ? text : text.replace(NONCE, (word) => (this.#nonces.has(word) ? name : word))
  }

  /** Drops the echo of helpers, and the lines that are only markers. Any other line loses just the nonce. */
  hide(text: string): string {
    if (!this.#isIn(text)) return text
    const marked = this.rename(text, '\0').split('\n')
    const echoes = new Set(
      marked.flatMap((line, index) => (line.includes('\0') ? this.#echoAround(marked, index) : [])),
    )
    const kept = marked.filter((line, index) => !echoes.has(index) && !MARKER_LINE.test(line))
    return kept.join('\n').replace(MARKER_PROMPT, '>').replaceAll('\0', '')
  }

  /** `hide`, for rows in which a long line is wrapped. */
  hideOnScreen(screen: string, cols: number): string {
    if (this.#helpers.size === 0) return this.hide(screen)
    // A row that wraps at a space has lost it.
    const unwrapped = screen.replace(new RegExp(`^(.{${cols - 1},})\\n`, 'gm'), (_, row: string) => row.padEnd(cols))
    return this.#isIn(unwrapped) ? this.hide(unwrapped) : screen
  }

  #isIn(text: string): boolean {
    return this.rename(text) !== text
  }

  /** The indexes of the lines that echo a helper, if the line at `index` is one of them. A prompt may lead each. */
  #echoAround(lines: readonly string[], index: number): number[] {
    const echoes = (at: number, typed: string) => at in lines && withoutSpaces(lines[at] ?? '').endsWith(typed)
    for (const helper of this.#helpers.values()) {
      const place = helper.findIndex((typed) => typed.includes('\0') && echoes(index, typed))
      if (place < 0) continue
      return helper.flatMap((typed, each) => (typed && echoes(index - place + each, typed) ? index - place + each : []))
    }
    return []
  }
}

/** For comparing text with a screen, which wraps long lines and trims the others. */
export const withoutSpaces = (text: string) => text.replace(/\s/g, '')

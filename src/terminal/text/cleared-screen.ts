import type { Line } from './line.js'

/** The lines that a clear wiped out. They wait for the screen that follows, which may be a repaint of them. */
export class ClearedScreen {
  /** Lines of the next screen that have scrolled off meanwhile. */
  readonly scrolled: Line[] = []
  /** How much more text to wait for. */
  charsLeft: number
  readonly #lines: readonly Line[]

  constructor(lines: readonly Line[], charsToWaitFor: number) {
    const hasText = (line: Line): boolean => textOf(line) !== ''
    this.#lines = lines.slice(Math.max(0, lines.findIndex(hasText)), lines.findLastIndex(hasText) + 1)
    this.charsLeft = charsToWaitFor
  }

  /** The lines that a reader has to be given: all of them, but after a repaint only those that it lacks. */
  lostTo(nextScreen: readonly Line[]): readonly Line[] {
    const next = [...this.scrolled, ...nextScreen].map(textOf).filter(Boolean)
    const copies = new Map<string, number>()
    for (const text of next) copies.set(text, (copies.get(text) ?? 0) + 1)
    const old = this.#lines.filter(textOf)
    const lost = old.filter((line) => {
      const count = copies.get(textOf(line)) ?? 0
      copies.set(textOf(line), count - 1)
      return count <= 0
    })
    const sameHeading = old[0] !== undefined && textOf(old[0]) === next[0]
    return sameHeading || lost.length < old.length / 2 ? lost : this.#lines
  }
}

function textOf(line: Line): string {
  return line.text().replaceAll('\0', '').trim()
}

/** Half-open offsets into a text. */
export type Span = readonly [start: number, end: number]

// What a terminal or a line editor may put between two characters of one word: wrapping, padding, a box's border and colour.
const GAP = /(?:[\s\0│┃║]|\x1b\[[0-?]*[ -/]*[@-~]|\x1b\(B)+/g

/** The text without anything that layout can add or remove. */
export function squeeze(text: string): string {
  return text.replace(GAP, '')
}

/** Maps indexes into `squeeze(text)` back to `text`. They must be asked for in rising order. */
export function unsqueezer(text: string): (index: number) => number {
  const gaps = new RegExp(GAP)
  let gap = gaps.exec(text)
  let removed = 0
  return (index) => {
    for (; gap && gap.index <= index + removed; gap = gaps.exec(text)) removed += gap[0].length
    return index + removed
  }
}

/** The part of `text` that a span of `squeeze(text)` came from. */
export function unsqueeze(text: string, [start, end]: Span): Span {
  const original = unsqueezer(text)
  return [original(start), original(end - 1) + 1]
}

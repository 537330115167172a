/** The sequence at the end of the text is not complete yet. */
export const UNFINISHED = -1

// Longer than any real parameter list, and short enough to hold back.
const LONGEST_SEQUENCE = 256

const STRING_OPENERS = ']P^_Xk'
const STRING_END = /[\x07\x18\x1a\x1b]/g

export function opensString(text: string, escapeAt: number): boolean {
  return escapeAt + 1 < text.length && STRING_OPENERS.includes(text.charAt(escapeAt + 1))
}

/** Where a title, link, image or other control string ends. Any escape ends it, and is then read on its own. */
export function endOfString(text: string, from: number): number {
  STRING_END.lastIndex = from
  const end = STRING_END.exec(text)
  if (!end) return UNFINISHED
  if (end[0] !== '\x1b') return end.index + 1
  if (end.index + 1 === text.length) return UNFINISHED
  return text[end.index + 1] === '\\' ? end.index + 2 : end.index
}

/** Where the sequence that starts at `escapeAt` ends. A character that cannot belong to it cuts it short. */
export function endOfSequence(text: string, escapeAt: number): number {
  if (opensString(text, escapeAt)) return endOfString(text, escapeAt + 2)
  const control = text[escapeAt + 1] === '['
  const lowestFinal = control ? 0x40 : 0x30
  for (let at = escapeAt + (control ? 2 : 1); at < text.length; at++) {
    const code = text.charCodeAt(at)
    if (code < 0x20 || code > 0x7e || at - escapeAt > LONGEST_SEQUENCE) return at
    if (code >= lowestFinal) return at + 1
  }
  return UNFINISHED
}

/** Rewrites one-character C1 controls as the escapes that they stand for. */
export function withSevenBitControls(text: string): string {
  return text.replace(/[\x80-\x9f]/g, (control) => `\x1b${String.fromCharCode(control.charCodeAt(0) - 0x40)}`)
}

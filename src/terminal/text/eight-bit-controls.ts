const C1 = /[\x80-\x9f]/g

/**
 * The characters U+0080 to U+009F stand for escapes, but they come far more often from text that was decoded wrongly.
 * Obeying those would swallow or overwrite output, so only the start of a likely sequence is obeyed.
 */
export class EightBitControls {
  #held = ''
  #previous = ''

  /** Rewrites the likely ones as seven-bit escapes, and drops the rest. */
  convert(more: string): string {
    const whole = this.#held + more
    const before = this.#previous
    // Counting bytes shows that text is ASCII several times sooner than a search does.
    if (Buffer.byteLength(whole) === whole.length) {
      this.#previous = whole.at(-1) ?? before
      return whole
    }
    this.#held = whole.endsWith('\x9b') || whole.endsWith('\x9d') ? whole.slice(-1) : ''
    const text = this.#held ? whole.slice(0, -1) : whole
    this.#previous = text.at(-1) ?? before
    return text.replace(C1, (control, at: number) => {
      const next = text.charAt(at + 1)
      if (control === '\x9c') return '\x1b\\'
      // In text that was encoded twice, it follows another byte of the same character.
      if (/[\x80-\x9b\x9d-\xff]/.test(text[at - 1] ?? before)) return ''
      if (control === '\x9b' && /[\d;?mKHJ]/.test(next)) return '\x1b['
      return control === '\x9d' && /\d/.test(next) ? '\x1b]' : ''
    })
  }
}

import { createHash, randomBytes } from 'node:crypto'

/** A shorter secret turns up in ordinary words, where masking it would only give it away. */
export const SHORTEST_SOUGHT = 4
/** Only the start of a long secret is searched for, since each position costs a hash. */
const LONGEST_SOUGHT = 256

/** Recognises secrets without holding them. */
export class Fingerprints {
  #salt: Buffer | undefined
  readonly #digests: string[] = []
  readonly #lengths = new Set<number>()
  readonly #sought = new Set<string>()

  /** Returns a number that is the same for equal secrets. */
  add(secret: string): number {
    const digest = this.#digest(secret)
    if (!this.#digests.includes(digest)) this.#digests.push(digest)
    if (secret.length >= SHORTEST_SOUGHT) {
      const start = secret.slice(0, LONGEST_SOUGHT)
      this.#lengths.add(start.length)
      this.#sought.add(this.#digest(start))
    }
    return this.#digests.indexOf(digest)
  }

  mask(text: string): string {
    let masked = text
    for (const length of [...this.#lengths].sort((a, b) => b - a)) {
      for (let at = 0; at + length <= masked.length; at++) {
        if (!this.#sought.has(this.#digest(masked.slice(at, at + length)))) continue
        // Where the longest secrets end is not known.
        masked = `${masked.slice(0, at)}***${length === LONGEST_SOUGHT ? '' : masked.slice(at + length)}`
      }
    }
    return masked
  }

  #digest(text: string): string {
    this.#salt ??= randomBytes(16)
    return createHash('sha256').update(this.#salt).update(text).digest('base64')
  }
}

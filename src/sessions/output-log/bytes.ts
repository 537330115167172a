const NEWLINE = 0x0a
const EMPTY = Buffer.alloc(0)

const continuesCharacter = (byte: number | undefined) => byte !== undefined && (byte & 0xc0) === 0x80

/** The nearest place at or before `offset` where a UTF-8 character starts. */
export function boundaryBefore(bytes: Buffer, offset: number): number {
  let at = Math.min(offset, bytes.length)
  while (at > 0 && continuesCharacter(bytes[at])) at--
  return at
}

export function boundaryAfter(bytes: Buffer, offset: number): number {
  let at = Math.max(offset, 0)
  while (continuesCharacter(bytes[at])) at++
  return at
}

/** Where a page ends: at a line end if there is one, and after one character at least, so that paging always advances. */
export function pageEnd(bytes: Buffer, maxBytes: number): number {
  if (bytes.length <= maxBytes) return bytes.length
  const lineEnd = bytes.subarray(0, maxBytes).lastIndexOf(NEWLINE) + 1
  return lineEnd || boundaryBefore(bytes, maxBytes) || boundaryAfter(bytes, 1)
}

/** Where a tail starts: at a line start if there is one. */
export function tailStart(bytes: Buffer, maxBytes: number): number {
  const earliest = bytes.length - maxBytes
  if (earliest <= 0) return 0
  const lineStart = bytes.indexOf(NEWLINE, earliest - 1) + 1
  return lineStart > 0 && lineStart < bytes.length ? lineStart : boundaryAfter(bytes, earliest)
}

/** UTF-8 text, first in and first out, in one buffer however small its parts are. */
export class ByteQueue {
  #buffer = EMPTY
  #start = 0
  #end = 0

  get length(): number {
    return this.#end - this.#start
  }

  /** Valid until the next `push`. */
  get bytes(): Buffer {
    return this.#buffer.subarray(this.#start, this.#end)
  }

  push(bytes: Buffer): void {
    if (this.#end + bytes.length > this.#buffer.length) {
      const needed = 2 * (this.length + bytes.length)
      const target = needed > this.#buffer.length ? Buffer.allocUnsafeSlow(2 * needed) : this.#buffer
      this.#end = this.bytes.copy(target)
      this.#start = 0
      this.#buffer = target
    }
    this.#end += bytes.copy(this.#buffer, this.#end)
  }

  replace(change: (text: string) => string): void {
    const bytes = Buffer.from(change(this.bytes.toString()))
    this.clear()
    this.push(bytes)
  }

  drop(count: number): void {
    this.#start += count
  }

  /** Drops whole characters from the front until `maxBytes` or fewer are left, and returns the bytes dropped. */
  keepLast(maxBytes: number): number {
    if (this.length <= maxBytes) return 0
    const count = boundaryAfter(this.bytes, this.length - maxBytes)
    this.drop(count)
    return count
  }

  /** Empties the queue and frees its memory. */
  clear(): void {
    this.#buffer = EMPTY
    this.#start = this.#end = 0
  }
}

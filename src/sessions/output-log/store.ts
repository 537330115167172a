import { tmpdir } from 'node:os'
import { ByteQueue, boundaryAfter, pageEnd, tailStart } from './bytes.js'
import { SpillFile } from './spill.js'

export interface OutputLimits {
  /** Unread output kept in memory. */
  maxOutputBytes: number
  /** Size of the file that takes what does not fit. */
  maxSpillBytes: number
  spillDir?: string | undefined
}

export interface Page {
  text: string
  unreadBytes: number
  /** Lost since the previous page, to a full spill file or a full disk. The newest output is never what is lost. */
  droppedBytes: number
  /** Set when this page came from a spill file. It stays until the next overflow, or the end of the log. */
  spillPath?: string
}

// More than a tool result can hold.
const TAIL_BYTES = 64 * 1024
// Enough to see where the last character of a page ends.
const LOOKAHEAD_BYTES = 4

/** Text that waits to be read. In order: the spill file's unread part, a gap if anything was lost, then memory. */
export class OutputStore {
  readonly #limits: OutputLimits
  readonly #memory = new ByteQueue()
  readonly #recent = new ByteQueue()
  /** Text that was read from memory, for searches: before the spill file began, and since. */
  #readBeforeSpill = ''
  readonly #readSinceSpill = new ByteQueue()
  #totalBytes = 0
  #spill: SpillFile | undefined
  #overflowing = false
  #dropped = 0

  constructor(limits: OutputLimits) {
    this.#limits = limits
  }

  get unreadBytes(): number {
    return this.#spilledBytes + this.#memory.length
  }

  get #spilledBytes(): number {
    return this.#spill?.unreadBytes ?? 0
  }

  append(text: string): void {
    const bytes = Buffer.from(text)
    this.#recent.push(bytes.subarray(boundaryAfter(bytes, bytes.length - TAIL_BYTES)))
    this.#recent.keepLast(TAIL_BYTES)
    this.#memory.push(bytes)
    this.#totalBytes += bytes.length
    if (this.#memory.length > this.#limits.maxOutputBytes) this.#overflow()
  }

  read(maxBytes: number): Page {
    const limit = Math.max(1, Math.floor(maxBytes))
    const spill = this.#spilledBytes > 0 ? this.#spill : undefined
    // Whoever is told the path may search the file, so it has to be up to date.
    if (spill) this.#memory.drop(spill.append(this.#memory.bytes))
    const spilled = spill && this.#peekSpill(spill, limit)
    const bytes = spilled ?? this.#memory.bytes
    const end = pageEnd(bytes, limit)
    const text = bytes.toString('utf8', 0, end)
    if (spill && spilled) spill.drop(end)
    else this.#markRead(end)

    const page: Page = { text, unreadBytes: this.unreadBytes, droppedBytes: this.#dropped }
    if (spilled && spill?.path) page.spillPath = spill.path
    this.#dropped = 0
    if (this.#spilledBytes === 0) this.#overflowing = false
    if (this.#memory.length === 0) this.#memory.clear()
    return page
  }

  tail(maxBytes: number): string {
    const { bytes } = this.#recent
    return bytes.toString('utf8', tailStart(bytes, Math.floor(maxBytes)))
  }

  /** The unread text in parts. Consumes nothing. */
  *unread(): Generator<string> {
    if (this.#spill) yield* this.#spill.parts('unread')
    yield this.#memory.bytes.toString()
  }

  /** All the text that is still kept, read or not, and the size that it would have if none had been let go. */
  kept(): { parts: Iterable<string>; totalBytes: number } {
    const [first, spill] = [this.#readBeforeSpill, this.#spill]
    const last = this.#readSinceSpill.bytes.toString() + this.#memory.bytes.toString()
    function* parts() {
      yield first
      if (spill) yield* spill.parts('start')
      yield last
    }
    return { parts: parts(), totalBytes: this.#totalBytes }
  }

  skip(): void {
    this.#markRead(this.#memory.length)
    this.#spill?.drop(this.#spilledBytes)
    this.#memory.clear()
    this.#overflowing = false
    this.#dropped = 0
  }

  dispose(): void {
    this.skip()
    this.#recent.clear()
    this.#readSinceSpill.clear()
    this.#spill?.remove()
  }

  #markRead(count: number): void {
    this.#readSinceSpill.push(this.#memory.bytes.subarray(0, count))
    this.#readSinceSpill.keepLast(this.#limits.maxOutputBytes)
    this.#memory.drop(count)
  }

  #overflow(): void {
    if (!this.#spill || !this.#overflowing) {
      // A reader that caught up gets the whole allowance again.
      this.#spill?.remove()
      this.#spill = new SpillFile(this.#limits.spillDir ?? tmpdir(), this.#limits.maxSpillBytes)
      this.#overflowing = true
      this.#readBeforeSpill = this.#readSinceSpill.bytes.toString()
      this.#readSinceSpill.clear()
    }
    this.#memory.drop(this.#spill.append(this.#memory.bytes))
    this.#dropped += this.#memory.keepLast(this.#limits.maxOutputBytes)
  }

  #peekSpill(spill: SpillFile, limit: number): Buffer | undefined {
    const bytes = spill.peek(limit + LOOKAHEAD_BYTES)
    if (bytes) return bytes
    this.#dropped += spill.unreadBytes
    spill.remove()
    return undefined
  }
}

import { tmpdir } from 'node:os'
import type { Secrets } from '../../terminal/secrets.js'
import { ByteQueue, boundaryAfter, pageEnd, tailStart } from './bytes.js'
import { SpillFile } from './spill.js'
import { type Stretch, stretchOf } from './stretch.js'

export interface OutputLimits {
  /** Unread output kept in memory. */
  maxOutputBytes: number
  /** Size of the file that takes what does not fit. */
  maxSpillBytes: number
  spillDir?: string | undefined
}

/** A place in the output: the bytes before it, and how many bytes the reader has been told were lost. */
export interface Place {
  offset: number
  dropped: number
  /** Rises when masking a new secret moves the text. A place from an earlier edition is void. */
  edition: number
}

export interface Page {
  text: string
  end: Place
  /** What follows the page. */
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
  /** The offsets at which the spill file's text starts and ends. */
  #spillStart = 0
  #spillEnd = 0
  #overflowing = false
  #dropped = 0
  #droppedTold = 0
  #edition = 0

  constructor(limits: OutputLimits) {
    this.#limits = limits
  }

  get unreadBytes(): number {
    return this.#spilledBytes + this.#memory.length
  }

  get end(): Place {
    return { offset: this.#totalBytes, dropped: this.#dropped, edition: this.#edition }
  }

  get #memoryStart(): number {
    return this.#totalBytes - this.#memory.length
  }

  get isOnDisk(): boolean {
    return this.#spill !== undefined
  }

  get #spilledBytes(): number {
    return this.#spill?.unreadBytes ?? 0
  }

  /** Up to the end of the spill file, and after it. */
  get #keptBytes(): [number, number] {
    const older = Buffer.byteLength(this.#readBeforeSpill) + (this.#spill?.size ?? 0)
    return [older, this.#readSinceSpill.length + this.#memory.length]
  }

  append(text: string): void {
    const bytes = Buffer.from(text)
    this.#recent.push(bytes.subarray(boundaryAfter(bytes, bytes.length - TAIL_BYTES)))
    this.#recent.keepLast(TAIL_BYTES)
    this.#memory.push(bytes)
    this.#totalBytes += bytes.length
    if (this.#memory.length > this.#limits.maxOutputBytes) this.#overflow()
  }

  peek(maxBytes: number): Page {
    const limit = Math.max(1, Math.floor(maxBytes))
    const spill = this.#spilledBytes > 0 ? this.#spill : undefined
    // Whoever is told the path may search the file, so it has to be up to date.
    if (spill) this.#moveToSpill(spill)
    const spilled = spill && this.#peekSpill(spill, limit)
    const bytes = spilled ?? this.#memory.bytes
    const size = pageEnd(bytes, limit)
    const start = spilled ? this.#spillEnd - this.#spilledBytes : this.#memoryStart
    return {
      text: bytes.toString('utf8', 0, size),
      end: { ...this.end, offset: start + size },
      unreadBytes: this.unreadBytes - size,
      droppedBytes: this.#dropped - this.#droppedTold,
      ...(spilled && spill?.path && { spillPath: spill.path }),
    }
  }

  /** More may have come, and spilled, since `place` was handed out. */
  markRead({ offset, dropped, edition }: Place): void {
    if (edition !== this.#edition) return
    const bytesBefore = (start: number, length: number) => Math.max(0, Math.min(length, offset - start))
    this.#spill?.drop(bytesBefore(this.#spillEnd - this.#spilledBytes, this.#spilledBytes))
    const count = bytesBefore(this.#memoryStart, this.#memory.length)
    this.#readSinceSpill.push(this.#memory.bytes.subarray(0, count))
    this.#readSinceSpill.keepLast(this.#limits.maxOutputBytes)
    this.#memory.drop(count)
    this.#droppedTold = Math.max(this.#droppedTold, dropped)
    if (this.#spilledBytes === 0) this.#overflowing = false
    if (this.#memory.length === 0) this.#memory.clear()
  }

  tail(maxBytes: number): string {
    const { bytes } = this.#recent
    return bytes.toString('utf8', tailStart(bytes, Math.floor(maxBytes)))
  }

  /** The text after a page that was just peeked at, in parts. */
  *after({ end: { offset } }: Page): Generator<string> {
    if (this.#spill && this.#spilledBytes > 0) yield* this.#spill.parts(this.#spillEnd - offset)
    yield this.#memory.bytes.toString('utf8', Math.max(0, offset - this.#memoryStart))
  }

  /** All the text that is still kept, read or not, and the size that it would have if none had been let go. */
  kept(): { parts: Iterable<string>; totalBytes: number } {
    const [first, spill] = [this.#readBeforeSpill, this.#spill]
    const last = this.#readSinceSpill.bytes.toString() + this.#memory.bytes.toString()
    function* parts() {
      yield first
      if (spill) yield* spill.parts()
      yield last
    }
    return { parts: parts(), totalBytes: this.#totalBytes }
  }

  /** What is still kept, by offset. It stays valid when more is appended. */
  stretches(): Stretch[] {
    const first = Buffer.from(this.#readBeforeSpill)
    const last = Buffer.concat([this.#readSinceSpill.bytes, this.#memory.bytes])
    const spilled = this.#spill ? [this.#spill.stretch(this.#spillEnd)] : []
    const all = [
      stretchOf(this.#spillStart - first.length, first),
      ...spilled,
      stretchOf(this.#totalBytes - last.length, last),
    ]
    return all.filter(({ start, end }) => start < end)
  }

  /** Masks all the text that is kept. It goes through in order, so a secret is found across two places too. */
  hide(secrets: Secrets): void {
    const masking = secrets.stream()
    const mask = (text: string) => text && masking.push(text) + masking.flush()
    const [older, newer] = this.#keptBytes
    const first = mask(this.#readBeforeSpill)
    this.#spillStart += Buffer.byteLength(first) - Buffer.byteLength(this.#readBeforeSpill)
    this.#readBeforeSpill = first
    const lost = this.#spill?.rewrite(masking) ?? 0
    this.#readSinceSpill.replace(mask)
    this.#memory.replace((text) => mask(text) + masking.end())
    this.#recent.replace((text) => secrets.mask(text))
    const [olderGrowth, newerGrowth] = [this.#keptBytes[0] - older, this.#keptBytes[1] - newer]
    this.#dropped += lost
    this.#spillEnd += olderGrowth
    this.#totalBytes += olderGrowth + lost + newerGrowth
    if (olderGrowth !== 0 || newerGrowth !== 0) this.#edition++
  }

  dispose(): void {
    this.markRead(this.end)
    this.#recent.clear()
    this.#readSinceSpill.clear()
    this.#spill?.remove()
  }

  #moveToSpill(spill: SpillFile): void {
    const taken = spill.append(this.#memory.bytes)
    this.#memory.drop(taken)
    if (taken > 0) this.#spillEnd = this.#memoryStart
  }

  #overflow(): void {
    if (!this.#spill || !this.#overflowing) {
      // A reader that caught up gets the whole allowance again.
      this.#spill?.remove()
      this.#spill = new SpillFile(this.#limits.spillDir ?? tmpdir(), this.#limits.maxSpillBytes)
      this.#overflowing = true
      this.#spillStart = this.#memoryStart
      this.#readBeforeSpill = this.#readSinceSpill.bytes.toString()
      this.#readSinceSpill.clear()
    }
    this.#moveToSpill(this.#spill)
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

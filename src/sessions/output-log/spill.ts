import { randomBytes } from 'node:crypto'
import { closeSync, ftruncateSync, openSync, readSync, rmSync, writeSync } from 'node:fs'
import { join } from 'node:path'
import { StringDecoder } from 'node:string_decoder'
import { attempt } from '../../terminal/platform/index.js'
import type { SecretStream } from '../../terminal/secrets.js'
import { boundaryBefore } from './bytes.js'
import type { Stretch } from './stretch.js'

const PART_BYTES = 256 * 1024

/** Unread output in a private file. A failing disk never throws: the file just takes, or gives, no more. */
export class SpillFile {
  /** Undefined when the file could not be made. */
  readonly path: string | undefined
  #fd: number | undefined
  #room: number
  #written = 0
  #read = 0

  constructor(directory: string, maxBytes: number) {
    const path = join(directory, `dsh-expect-${randomBytes(12).toString('hex')}.log`)
    this.#fd = maxBytes > 0 ? attempt(() => openSync(path, 'wx+', 0o600)) : undefined
    this.path = this.#fd === undefined ? undefined : path
    this.#room = this.#fd === undefined ? 0 : maxBytes
  }

  get size(): number {
    return this.#written
  }

  get unreadBytes(): number {
    return this.#written - this.#read
  }

  /** Returns how many bytes it took, in whole characters. After a short count it takes none, so it has no holes. */
  append(bytes: Buffer): number {
    const fd = this.#fd
    if (fd === undefined) return 0
    const wanted = boundaryBefore(bytes, this.#room)
    let count = 0
    while (count < wanted) {
      const step = attempt(() => writeSync(fd, bytes, count, wanted - count, this.#written + count))
      if (!step) break
      count += step
    }
    const taken = boundaryBefore(bytes, count)
    this.#room = taken < bytes.length ? 0 : this.#room - taken
    this.#written += taken
    return taken
  }

  /** The file as a stretch of the output that ends at the offset `end`. */
  stretch(end: number): Stretch {
    const start = end - this.#written
    const read = (from: number, to: number) => {
      const [fd, bytes] = [this.#fd, Buffer.allocUnsafe(to - from)]
      const count = fd === undefined ? 0 : attempt(() => readSync(fd, bytes, 0, bytes.length, from - start))
      return bytes.subarray(0, count ?? 0)
    }
    return { start, end: this.#fd === undefined ? start : end, read }
  }

  /** The next unread bytes, or undefined if the file no longer has them. */
  peek(maxBytes: number): Buffer | undefined {
    const fd = this.#fd
    const bytes = Buffer.allocUnsafe(Math.min(maxBytes, this.unreadBytes))
    if (fd === undefined) return undefined
    return attempt(() => readSync(fd, bytes, 0, bytes.length, this.#read)) === bytes.length ? bytes : undefined
  }

  /** The file's text in parts, or its `lastBytes`. It ends early if the file is removed. */
  *parts(lastBytes = Infinity, end = this.#written): Generator<string> {
    const decoder = new StringDecoder('utf8')
    const bytes = Buffer.allocUnsafe(PART_BYTES)
    for (let at = Math.max(0, end - lastBytes); at < end; ) {
      const fd = this.#fd
      const count = fd !== undefined && attempt(() => readSync(fd, bytes, 0, Math.min(PART_BYTES, end - at), at))
      if (!count) return
      at += count
      yield decoder.write(bytes.subarray(0, count))
    }
  }

  /** Writes the file anew through `masking`, under the same path. Returns how many unread bytes the disk did not take. */
  rewrite(masking: SecretStream): number {
    const fd = this.#fd
    if (fd === undefined) return 0
    const masked = (parts: Iterable<string>) => Array.from(parts, (part) => Buffer.from(masking.push(part)))
    const read = [...masked(this.parts(Infinity, this.#read)), Buffer.from(masking.flush())]
    const unread = [...masked(this.parts(this.unreadBytes)), Buffer.from(masking.flush())]
    const room = this.#room
    attempt(() => ftruncateSync(fd))
    this.#written = 0
    this.#room = Infinity
    for (const bytes of read) this.append(bytes)
    this.#read = this.#written
    const lost = unread.reduce((sum, bytes) => sum + bytes.length - this.append(bytes), 0)
    this.#room = Math.min(this.#room, room)
    return lost
  }

  drop(count: number): void {
    this.#read += count
  }

  remove(): void {
    const { path } = this
    const fd = this.#fd
    if (fd === undefined || path === undefined) return
    this.#fd = undefined
    this.#read = this.#written
    attempt(() => closeSync(fd))
    attempt(() => rmSync(path))
  }
}

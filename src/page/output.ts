import type { Markers } from '../sessions/markers.js'
import { boundaryAfter } from '../sessions/output-log/bytes.js'
import { type Kept, type Stretch, stretchOf } from '../sessions/output-log/stretch.js'
import type { Secrets } from '../terminal/secrets.js'
import type { OutputPart } from './protocol.js'
import { describeDropped } from './wording.js'

/** What a browser gets at a time. It lays this much out without a noticeable pause. */
const PART_BYTES = 512 * 1024

/** A line that never ends is sent again with each look, up to this size. */
const LONGEST_OPEN_LINE = 64 * 1024

const NEWLINE = 0x0a

/** Reads kept output in parts that end at line ends, masked as a result would be just now. */
export class OutputReader {
  constructor(
    readonly kept: Kept,
    readonly secrets: Secrets,
    readonly markers: Markers,
  ) {}

  /** The newest output. It starts at `after` unless more than a part has come since. */
  latest(after?: number): OutputPart {
    const { end, unfinished } = this.kept
    const from = this.#startOfPart(end, after)
    const bytes = this.#bytes(from, end)
    const lineEnd = from + bytes.lastIndexOf(NEWLINE) + 1
    const to = end - lineEnd > LONGEST_OPEN_LINE ? end : lineEnd
    return { ...this.#part(from, to), unfinished: this.markers.hide(this.#masked(to, end) + unfinished) }
  }

  /** The part that is kept last before `offset`. */
  before(offset: number): OutputPart {
    const to = this.#lastKeptBefore(offset)
    return this.#part(this.#startOfPart(to), to)
  }

  /** All of it as text, with a line in the place of each gap. */
  *whole(): Generator<string> {
    const { stretches, end, unfinished } = this.kept
    let at = 0
    while (at < end) {
      const from = Math.max(at, stretches.find((stretch) => stretch.end > at)?.start ?? end)
      if (from > at) yield `${at > 0 ? '\n' : ''}${describeDropped(from - at)}\n`
      const bytes = this.#bytes(from, from + PART_BYTES + 4)
      // A spill file may be deleted while a download is under way.
      if (from < end && bytes.length === 0) return yield `\n${describeDropped(end - from)}\n`
      const size = bytes.length > PART_BYTES ? bytes.lastIndexOf(NEWLINE) + 1 || boundaryAfter(bytes, PART_BYTES) : 0
      at = from + (size || bytes.length)
      yield this.markers.hide(this.#masked(from, at))
    }
    yield this.markers.hide(unfinished)
  }

  #part(from: number, to: number): OutputPart {
    const earlier = this.#lastKeptBefore(from)
    const text = this.markers.hide(this.#masked(from, to))
    return { from, to, text, dropped: from - earlier, hasEarlier: earlier > 0 }
  }

  /** A secret that was learnt after it was printed may lie across either end. */
  #masked(from: number, to: number): string {
    const { secrets } = this
    const text = this.#bytes(from, to).toString()
    if (secrets.reach === 0) return text
    const margin = 4 * secrets.reach
    const before = this.#bytes(Math.max(this.#startOfRun(from), from - margin), from).toString()
    const after = this.#bytes(to, to + margin).toString()
    return secrets.mask(before + text + after, before.length, before.length + text.length)
  }

  #startOfPart(to: number, wanted?: number): number {
    const first = this.#startOfRun(to)
    const earliest = Math.max(first, to - PART_BYTES)
    if (wanted !== undefined && wanted >= earliest && wanted <= to) return wanted
    if (earliest === first) return first
    const bytes = this.#bytes(earliest, Math.min(to - 1, earliest + LONGEST_OPEN_LINE))
    return earliest + (bytes.indexOf(NEWLINE) + 1 || boundaryAfter(bytes, 0))
  }

  /** How far back from `offset` nothing is missing. */
  #startOfRun(offset: number): number {
    return this.kept.stretches.reduceRight((at, { start, end }) => (start < at && at <= end ? start : at), offset)
  }

  #lastKeptBefore(offset: number): number {
    return Math.min(offset, this.kept.stretches.findLast(({ start }) => start < offset)?.end ?? 0)
  }

  /** From `from` to `to`, or to the first gap. */
  #bytes(from: number, to: number): Buffer {
    const parts: Buffer[] = []
    let at = from
    for (const { start, end, read } of this.kept.stretches) {
      if (at < start || at >= Math.min(end, to)) continue
      const bytes = read(at, Math.min(end, to))
      parts.push(bytes)
      at += bytes.length
    }
    return Buffer.concat(parts)
  }
}

export const sizeOf = ({ stretches }: Kept) => stretches.reduce((sum, { start, end }) => sum + end - start, 0)

/** A copy of the last `mostBytes`, which holds on to nothing else. */
export function copyEnd({ stretches, end: total }: Kept, mostBytes: number): Kept {
  const copies: Stretch[] = []
  let room = mostBytes
  for (const { start: first, end, read } of stretches.toReversed()) {
    if (room <= 0) break
    const from = Math.max(first, end - room)
    const all = read(from, end)
    if (all.length < end - from) break
    room -= all.length
    // Half a line could be the end of a secret that is learnt later.
    const skipped = from > first ? all.indexOf(NEWLINE) + 1 || boundaryAfter(all, 0) : 0
    const bytes = Buffer.allocUnsafeSlow(all.length - skipped)
    all.copy(bytes, 0, skipped)
    if (bytes.length > 0) copies.unshift(stretchOf(from + skipped, bytes))
  }
  return { stretches: copies, end: total, unfinished: '' }
}

import { MAX_MATCH_CHARS, MAX_UNMATCHED_CHARS } from '../../terminal/limits.js'
import type { Transcript } from '../../terminal/transcript.js'
import type { Finder, Found } from './regex.js'
import { LITERAL_REACH } from './regex-analysis.js'

/** Offsets are the transcript's. */
export interface Hit extends Found {
  /** Which of the finders found it. */
  index: number
}

// A backlog is searched in blocks, so that a match near its start does not cost a pass over all of it.
const BLOCK_CHARS = 64 * 1024
// Going over this much old text again costs less than putting it off.
const CHEAP_REREAD_CHARS = 4096

/** Finds the earliest match in a growing transcript, in time linear in its length. */
export class StreamSearch {
  readonly #transcript: Transcript
  readonly #finders: readonly Finder[]
  readonly #from: number
  /** For each regex, the end of the last block that held a literal which it needs. */
  readonly #promising: number[]
  /** For each finder, where its last hit that did not count ended. */
  readonly #passed: number[]
  #searched: number
  #lineStart: number
  #reread = 0
  /** Where the transcript ended at the last search for long matches that found none. */
  #searchedInFull = 0

  constructor(transcript: Transcript, finders: readonly Finder[], from: number) {
    this.#transcript = transcript
    this.#finders = finders
    this.#from = Math.min(Math.max(from, transcript.start), transcript.end)
    this.#searched = this.#from
    this.#lineStart = this.#from
    this.#promising = finders.map(() => -1)
    this.#passed = finders.map(() => -1)
  }

  /** Text before this offset can no longer be part of a match. */
  get needsFrom(): number {
    return Math.max(this.#from, this.#searched - MAX_MATCH_CHARS) - 1
  }

  /** False while a search would mostly go over old text, as in a flood without newlines. */
  get due(): boolean {
    return this.#reread < CHEAP_REREAD_CHARS || this.#transcript.end - this.#searched >= this.#reread
  }

  /** Lets the search go on after a hit. */
  pass({ index, start, end }: Hit): void {
    this.#passed[index] = Math.max(end, start + 1)
  }

  /**
   * A hit is found again by the next call, unless it has been passed. With `thorough`, which is for a program that has
   * stopped writing, a regex with groups is also found where its match is longer than `MAX_MATCH_CHARS`.
   */
  next(thorough = false): Hit | undefined {
    const transcript = this.#transcript
    if (this.#finders.length === 0) this.#searched = transcript.end
    this.#searched = Math.max(this.#searched, transcript.start)
    while (this.#searched < transcript.end) {
      let block = transcript.slice(this.#searched, this.#searched + BLOCK_CHARS)
      const afterNewline = block.lastIndexOf('\n') + 1
      // A block that ended in the middle of a line would let `$` match there.
      if (this.#searched + block.length < transcript.end && afterNewline > 0) block = block.slice(0, afterNewline)
      const hit = this.#search(block)
      if (hit) return earliest([hit, ...this.#findAllLong(hit.end, hit.index)])
      if (afterNewline > 0) this.#lineStart = this.#searched + afterNewline
      this.#searched += block.length
    }
    return thorough ? this.#searchInFull() : undefined
  }

  #searchInFull(): Hit | undefined {
    const { end } = this.#transcript
    const hit = end === this.#searchedInFull ? undefined : earliest(this.#findAllLong(end))
    if (!hit) this.#searchedInFull = end
    return hit
  }

  #findAllLong(to: number, except?: number): Hit[] {
    if (to - this.#from <= MAX_MATCH_CHARS) return []
    return this.#finders.flatMap(({ groupNames }, index) =>
      groupNames?.length && index !== except ? (this.#findLong(index, to) ?? []) : [],
    )
  }

  /** A hit that was found from `from` on may be the end of a longer match, and then its groups would be wrong. */
  #whole(hit: Hit, from: number, to: number): Hit {
    const finder = this.#finders[hit.index] as Finder
    if (!finder.groupNames) return { ...hit, cut: hit.start === from }
    const isNear = hit.start - from < MAX_MATCH_CHARS / 2
    const mayBeLonger =
      isNear || finder.mayMatch(this.#transcript.slice(to - MAX_UNMATCHED_CHARS, from + LITERAL_REACH))
    return (mayBeLonger && this.#findLong(hit.index, to)) || hit
  }

  /** Searches all the text before `to` that is sure to be kept. */
  #findLong(index: number, to: number): Hit | undefined {
    const finder = this.#finders[index] as Finder
    const wanted = Math.max(this.#from, this.#passed[index] as number)
    const from = Math.max(wanted, this.#transcript.start, to - MAX_UNMATCHED_CHARS)
    const base = Math.max(this.#transcript.start, from - 1)
    const text = this.#transcript.slice(base, to)
    const found = finder.mayMatch(text) ? finder.find(text, from - base) : undefined
    if (!found) return undefined
    const [start, end] = [base + found.start, base + found.end]
    const cut = from > wanted && start - from < MAX_MATCH_CHARS && end - start > MAX_MATCH_CHARS
    return { index, start, end, groups: found.groups, cut }
  }

  #search(block: string): Hit | undefined {
    const transcript = this.#transcript
    const searched = this.#searched
    const oldest = Math.max(this.#from, transcript.start, searched - MAX_MATCH_CHARS)
    const textFrom = (offset: number): string =>
      offset < searched ? transcript.slice(offset, searched) + block : block.slice(offset - searched)
    let fresh: string | undefined
    let best: Hit | undefined
    this.#reread = 0
    for (const [index, finder] of this.#finders.entries()) {
      const reach = finder.longest === undefined ? -Infinity : searched - finder.longest
      const from = Math.max(oldest, reach, finder.spansLines ? 0 : this.#lineStart, this.#passed[index] as number)
      if (from > searched + block.length) continue
      if (finder.longest === undefined) {
        fresh ??= textFrom(Math.max(oldest, searched - LITERAL_REACH))
        if (finder.mayMatch(fresh)) this.#promising[index] = searched + block.length
        if ((this.#promising[index] as number) <= from) continue
      }
      this.#reread = Math.max(this.#reread, searched - from)
      // One character more tells `^` and `\b` what came before.
      const base = Math.max(transcript.start, from - 1)
      const found = finder.find(textFrom(base), from - base)
      if (!found) continue
      let hit: Hit = { index, start: base + found.start, end: base + found.end, groups: found.groups }
      const isClipped = from === oldest && oldest > this.#from && Object.keys(found.groups).length > 0
      if (isClipped) hit = this.#whole(hit, from, searched + block.length)
      if (!best || hit.start < best.start) best = hit
    }
    return best
  }
}

const earliest = (hits: Hit[]): Hit | undefined => hits.sort((a, b) => a.start - b.start)[0]

/** How long a search that is not due may be put off. */
export const SEARCH_DELAY_MS = 5

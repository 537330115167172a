import type { Stats } from 'node:fs'
import { idsIn, openFileOf, statOf } from './proc.js'

// A search reads a file of every process, so it is rare while the terminal's own program merely works.
const SEARCH_GAP_MS = { least: 100, most: 2000 }
const MOST_DESCRIPTORS = 32

/** Finds a process that reads the terminal without being its program's descendant, as gpg-agent's pinentry does. */
export class OutsideReader {
  readonly #root: number
  readonly #isInput: (file: Stats, pid: number) => boolean
  #found: number | undefined
  #wanted: { since: number; searchedAt: number } | undefined

  constructor(root: number, isInput: (file: Stats, pid: number) => boolean) {
    this.#root = root
    this.#isInput = isInput
  }

  /** Call when there is no reason to think that there is one. */
  forget(): void {
    this.#wanted = undefined
  }

  /** `inside` are the program and its descendants. */
  find(inside: ReadonlySet<number>): number | undefined {
    if (this.#found !== undefined && this.#hasTerminal(this.#found)) return this.#found
    this.#found = undefined
    const now = performance.now()
    this.#wanted ??= { since: now, searchedAt: now }
    const { since, searchedAt } = this.#wanted
    if (now - searchedAt < Math.min(SEARCH_GAP_MS.most, SEARCH_GAP_MS.least + (now - since) / 2)) return undefined
    const started = statOf(this.#root)?.started ?? Infinity
    const isYounger = (pid: number) => pid !== process.pid && (statOf(pid)?.started ?? -1) >= started
    this.#found = idsIn('').findLast((pid) => !inside.has(pid) && isYounger(pid) && this.#hasTerminal(pid))
    this.#wanted = this.#found === undefined ? { since, searchedAt: now } : undefined
    return this.#found
  }

  #hasTerminal(pid: number): boolean {
    return idsIn(`${pid}/fd`)
      .slice(0, MOST_DESCRIPTORS)
      .some((fd) => {
        const file = openFileOf(pid, fd)
        return file !== undefined && this.#isInput(file, pid)
      })
  }
}

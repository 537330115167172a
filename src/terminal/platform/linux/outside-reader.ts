import type { Stats } from 'node:fs'
import { sleep, systemClock } from '../../clock.js'
import { isWorking } from '../process-info.js'
import { signalProcess } from '../processes.js'
import { idsIn, openFileOf, statOf } from './proc.js'

// A search reads a file of every process, so it is rare while the terminal's own program merely works.
const SEARCH_GAP_MS = { least: 100, most: 2000 }
const MOST_DESCRIPTORS = 32

// A server such as tmux lets go of a closed terminal long before it has used this much processor time.
const SPINNING_CPU_MS = 200
const WATCH_MS = { gap: 20, most: 10_000 }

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

  /** Call once the terminal is closed. No hang-up reaches such a reader, and some then try to read for ever. */
  async endIfSpinning(): Promise<void> {
    const pid = this.#found
    const before = pid === undefined ? undefined : statOf(pid)?.cpuMs
    if (pid === undefined || before === undefined) return
    // A new terminal may get the number of ours, but only ours is gone from /dev.
    const isClosedTerminal = (file: Stats) => file.nlink === 0 && this.#isInput(file, pid)
    for (let waited = 0; waited < WATCH_MS.most; waited += WATCH_MS.gap) {
      await sleep(systemClock, WATCH_MS.gap)
      const now = statOf(pid)
      if (!isWorking(now) || !this.#hasTerminal(pid, isClosedTerminal)) return
      if ((now?.cpuMs ?? 0) - before >= SPINNING_CPU_MS) signalProcess(pid, 'SIGKILL')
    }
  }

  #hasTerminal(pid: number, isIt = this.#isInput): boolean {
    return idsIn(`${pid}/fd`)
      .slice(0, MOST_DESCRIPTORS)
      .some((fd) => {
        const file = openFileOf(pid, fd)
        return file !== undefined && isIt(file, pid)
      })
  }
}

import type { Stats } from 'node:fs'
import type { InputWait } from '../../transport.js'
import { type Activity, activityOf, CAN_SEE_ACTIVITY, sleepOf } from './activity.js'
import { drawsUnseen } from './hidden-output.js'
import { OutsideReader } from './outside-reader.js'
import { childrenOf, descriptorOf, idsIn, openFileOf, readProc, readProcText, statOf } from './proc.js'
import { Reader } from './reader.js'

/** Whether a file that a process has open is the program's input. */
export type IsInput = (file: Stats, pid: number) => boolean

/** How many more threads one look may read, and the processes that it has been through. */
type Budget = { threads: number; pids: Set<number> }

// A build with thousands of threads is at work whatever the rest are doing, and reading them all would stall the host.
const MOST_THREADS = 400

// While the last reader runs, another thread may be the one that reads. Every so many calls, all are looked at.
const TRUSTED_MISSES = 20

// Only the program's own processes write to these. A socket, another terminal or a timer may wake it at any moment.
const OWN_DESCRIPTOR = /^pipe:|^anon_inode:\[(?:eventfd|signalfd)\]/

/** Asks Linux whether a process, or one that it started, waits for input. */
export class Probe {
  readonly #root: number
  readonly #isInput: IsInput
  readonly #takesKeys: () => boolean
  readonly #outside: OutsideReader
  #reader: Reader | undefined
  #misses = 0
  /** Those of the last look. */
  #threads: { pid: number; thread: number; activity: Activity }[] = []

  /** `takesKeys` says that somebody has set the terminal to be read key by key. */
  constructor(root: number, isInput: IsInput, takesKeys = () => false) {
    this.#takesKeys = takesKeys
    this.#outside = new OutsideReader(root, isInput)
    this.#root = root
    this.#isInput = isInput
  }

  inputWait(): InputWait {
    if (!CAN_SEE_ACTIVITY) return 'unknown'
    this.#threads = []
    if (this.#reader?.waking()) return 'busy'
    const budget = { threads: MOST_THREADS, pids: new Set<number>() }
    const seen = this.#survey(this.#root, budget)
    const working = seen.has('runs') || seen.has('waits') || budget.threads < 0
    const mayBeOutside = !seen.has('reads') && !seen.has('polls') && !seen.has('runs') && this.#takesKeys()
    if (!mayBeOutside) this.#outside.forget()
    else if (this.#isReadFromOutside(budget)) return 'weak'
    if (seen.has('reads')) return working || seen.has('polls') ? 'weak' : 'strong'
    if (seen.has('polls')) return 'weak'
    return seen.has('hidden') ? 'unknown' : 'busy'
  }

  /**
   * Call after an `inputWait` that found a listener. Gives the shortest time that any thread has gone to sleep for. They
   * are read a second time for this, since one may have woken another and fallen asleep while the first look went round.
   */
  silentMs(): number {
    const threads = this.#threads
    let shortest = this.#reader?.hasRun && threads.length > 0 && threads.length < MOST_THREADS ? Infinity : 0
    for (const { pid, thread } of threads) {
      if (shortest === 0) break
      const isOwn = (fd: number) => OWN_DESCRIPTOR.test(descriptorOf(pid, fd)) || this.#identify(pid, fd) === 'terminal'
      shortest = Math.min(shortest, sleepOf(pid, readProcText(`${pid}/task/${thread}/syscall`) || 'ended', isOwn))
    }
    return shortest
  }

  /** Call after `inputWait`. Whether it found a thread at work on another terminal, which a relay has made for it. */
  runsBehindRelay(): boolean {
    return this.#threads.some(({ pid, activity }) => {
      const terminal = activity === 'runs' && statOf(pid)?.terminal
      return terminal && terminal !== statOf(this.#root)?.terminal
    })
  }

  /** A cheap `inputWait`: usually the last reader is back in the same call, which one read of /proc shows. */
  listening(): boolean {
    const reader = this.#reader
    if (reader?.waking()) return false
    const line = reader?.line()
    if (line?.startsWith('running') && ++this.#misses % TRUSTED_MISSES !== 0) return false
    // A read names its descriptor in the line; a select or poll does not, so it is looked into again.
    if (reader && line && sameCall(line, reader.listeningLine) && /^(?:0|63) /.test(line)) return true
    return this.inputWait() !== 'busy'
  }

  /** Whether the process that was last seen listening draws where nobody sees it. */
  readerDrawsUnseen(): boolean {
    const isTerminal = (pid: number, fd: number) => this.#identify(pid, fd) === 'terminal'
    return this.#reader !== undefined && drawsUnseen(this.#reader.pid, this.#root, isTerminal)
  }

  /** The same, where what it writes goes into a pipe. */
  readerIsPiped(): boolean {
    return this.#reader !== undefined && this.#identify(this.#reader.pid, 1) === 'pipe' && this.readerDrawsUnseen()
  }

  /** Call before input that the reader gets at once. */
  expectWaking(): void {
    this.#reader?.expectWaking()
  }

  /** Call once the terminal is closed. */
  endOutsideReader(): Promise<void> {
    return this.#outside.endIfSpinning()
  }

  dispose(): void {
    this.#reader?.dispose()
    this.#reader = undefined
  }

  #isReadFromOutside(budget: Budget): boolean {
    const pid = this.#outside.find(budget.pids)
    const seen = pid === undefined ? undefined : this.#survey(pid, budget)
    return !!seen && (seen.has('reads') || seen.has('polls') || seen.has('hidden'))
  }

  #survey(pid: number, budget: Budget): Set<Activity> {
    budget.pids.add(pid)
    const own = new Set<Activity>()
    const below = new Set<Activity>()
    for (const thread of idsIn(`${pid}/task`)) {
      if (--budget.threads < 0) break
      const activity = this.#activity(pid, thread)
      this.#threads.push({ pid, thread, activity })
      own.add(activity)
      for (const child of childrenOf(pid, thread)) for (const each of this.#survey(child, budget)) below.add(each)
    }
    // A parent that sleeps above the reader, as npm or a sandbox does, waits for the same answer.
    if (below.has('reads') || below.has('polls')) own.delete('waits')
    return new Set([...own, ...below])
  }

  #activity(pid: number, thread: number): Activity {
    const content = readProc(`${pid}/task/${thread}/syscall`)
    if (typeof content === 'string') return content === 'EACCES' || content === 'EPERM' ? 'hidden' : 'idle'
    const line = content.toString('latin1')
    // A thread that has ended has no stack.
    if (line.startsWith('-1 0x0 ')) return 'idle'
    const activity = activityOf(pid, line, (fd) => this.#identify(pid, fd))
    if (activity !== 'reads' && activity !== 'polls') return activity
    // A stopped thread still shows the call that it was in.
    if (statOf(pid)?.state === 'T') return 'idle'
    this.#remember(pid, thread, line)
    return activity
  }

  #identify(pid: number, fd: number): 'terminal' | 'pipe' | 'other' {
    const file = openFileOf(pid, fd)
    if (file && this.#isInput(file, pid)) return 'terminal'
    return file?.isFIFO() ? 'pipe' : 'other'
  }

  #remember(pid: number, thread: number, line: string): void {
    if (this.#reader?.thread === thread) this.#reader.listeningLine = line
    else {
      this.#reader?.dispose()
      this.#reader = new Reader(pid, thread, line)
    }
  }
}

/** The same call number and first argument. */
function sameCall(line: string, other: string): boolean {
  return line.startsWith(other.slice(0, other.indexOf(' ', other.indexOf(' ') + 1) + 1))
}

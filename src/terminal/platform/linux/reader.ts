import { closeSync, openSync, readSync } from 'node:fs'
import { attempt } from '../attempt.js'

// The input may have gone to another thread, and then this one never wakes.
const LONGEST_WAKING_MS = 100

const buffer = Buffer.allocUnsafe(256)

/** The thread that was last seen listening. Its files in /proc stay open, since they are read at every answer. */
export class Reader {
  readonly pid: number
  readonly thread: number
  /** The content of its `syscall` file while it listened. */
  listeningLine: string
  /** It is known to have had a processor since the last input, if any came while it was the reader. */
  hasRun = true
  readonly #syscall: number | undefined
  readonly #schedstat: number | undefined
  #atInput: { schedule: string; time: number } | undefined

  constructor(pid: number, thread: number, listeningLine: string) {
    this.pid = pid
    this.thread = thread
    this.listeningLine = listeningLine
    this.#syscall = open(`/proc/${pid}/task/${thread}/syscall`)
    this.#schedstat = open(`/proc/${pid}/task/${thread}/schedstat`)
  }

  /** The system call that it is in. Undefined once it has ended. */
  line(): string | undefined {
    return read(this.#syscall)
  }

  /** Call before input that will wake it. */
  expectWaking(): void {
    const schedule = read(this.#schedstat)
    this.hasRun = false
    // A kernel that keeps no such figures gives zeros.
    this.#atInput = schedule && schedule !== '0 0 0\n' ? { schedule, time: performance.now() } : undefined
  }

  /** It has not had a processor since the input, so it still seems to wait, even after the kernel's echo. */
  waking(): boolean {
    const before = this.#atInput
    if (!before) return false
    this.hasRun = read(this.#schedstat) !== before.schedule
    if (!this.hasRun && performance.now() - before.time < LONGEST_WAKING_MS) return true
    this.#atInput = undefined
    return false
  }

  dispose(): void {
    for (const fd of [this.#syscall, this.#schedstat]) if (fd !== undefined) closeSync(fd)
  }
}

const open = (path: string) => attempt(() => openSync(path, 'r'))

function read(fd: number | undefined): string | undefined {
  if (fd === undefined) return undefined
  return attempt(() => buffer.toString('latin1', 0, readSync(fd, buffer, 0, buffer.length, 0)))
}

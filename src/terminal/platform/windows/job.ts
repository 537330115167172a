import { createRequire } from 'node:module'
import { attempt } from '../attempt.js'
import type { Mark } from '../marks.js'

const SET_QUOTA_AND_TERMINATE = 0x0101
const ACCOUNTING = { kind: 1, bytes: 48, activeProcessesAt: 40 }

/** Jobs whose program has ended, and left processes behind. */
const lingering = new Set<Job>()

let library: { func(prototype: string): (...args: unknown[]) => number } | undefined

/** Zero, which is failure for all of these, also if koffi cannot be loaded. */
function kernel32(prototype: string, ...args: unknown[]): number {
  library ??= attempt(() => createRequire(import.meta.url)('koffi').load('kernel32.dll'))
  return library?.func(prototype.replace(' ', ' __stdcall '))(...args) ?? 0
}

const closeHandle = (handle: number): number => kernel32('int CloseHandle(intptr_t)', handle)

/** A job object: Windows keeps in it every process that its first one starts, wherever they go. */
export class Job {
  readonly #env: Mark
  #handle = kernel32('intptr_t CreateJobObjectW(void *, void *)', null, null)
  #pid: number | undefined

  constructor(env: Mark) {
    this.#env = env
  }

  static endMarked(marks: readonly Mark[]): void {
    for (const job of lingering) {
      if (marks.some((mark) => Object.entries(mark).every(([name, value]) => job.#env[name] === value))) job.end()
    }
  }

  /** Call as soon as the program has started, before it has children. */
  adopt(pid: number): void {
    this.#pid = pid
    const program = kernel32('intptr_t OpenProcess(uint32_t, int, uint32_t)', SET_QUOTA_AND_TERMINATE, 0, pid)
    kernel32('int AssignProcessToJobObject(intptr_t, intptr_t)', this.#handle, program)
    closeHandle(program)
  }

  programEnded(): void {
    this.#pid = undefined
    const info = Buffer.alloc(ACCOUNTING.bytes)
    const query = 'int QueryInformationJobObject(intptr_t, int, void *, uint32_t, void *)'
    if (this.#handle) kernel32(query, this.#handle, ACCOUNTING.kind, info, info.length, null)
    if (info.readUInt32LE(ACCOUNTING.activeProcessesAt) > 0) lingering.add(this)
    else this.end()
  }

  end(): void {
    const [handle, pid] = [this.#handle, this.#pid]
    this.#handle = 0
    lingering.delete(this)
    if (handle) {
      kernel32('int TerminateJobObject(intptr_t, uint32_t)', handle, 1)
      closeHandle(handle)
    }
    // The program may be in a job that allows no other.
    if (pid) attempt(() => process.kill(pid))
  }
}

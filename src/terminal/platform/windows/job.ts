import { createRequire } from 'node:module'
import { attempt } from '../attempt.js'
import type { Mark } from '../marks.js'

const SET_QUOTA_AND_TERMINATE = 0x0101
const QUERY_LIMITED = 0x1000
const QUERY_JOB = 'int QueryInformationJobObject(intptr_t, int, void *, uint32_t, void *)'
const PROCESS_ID_LIST = 3
const MOST_MEMBERS = 4096
const ACCOUNTING = { kind: 1, bytes: 48, activeProcessesAt: 40 }

/** Jobs whose program has ended, and left processes behind. */
const lingering = new Set<Job>()

const libraries = new Map<string, { func(prototype: string): (...args: unknown[]) => number } | undefined>()

/** Zero, which is failure for all of kernel32's, also if koffi cannot be loaded. */
function call(dll: string, prototype: string, ...args: unknown[]): number {
  if (!libraries.has(dll))
    libraries.set(
      dll,
      attempt(() => createRequire(import.meta.url)('koffi').load(dll)),
    )
  return libraries.get(dll)?.func(prototype.replace(' ', ' __stdcall '))(...args) ?? 0
}

const kernel32 = (prototype: string, ...args: unknown[]): number => call('kernel32.dll', prototype, ...args)
const closeHandle = (handle: number): number => kernel32('int CloseHandle(intptr_t)', handle)
const openProcess = (access: number, pid: number): number =>
  kernel32('intptr_t OpenProcess(uint32_t, int, uint32_t)', access, 0, pid)

function parentOf(pid: number): number {
  // PROCESS_BASIC_INFORMATION, whose last field is the parent's id.
  const info = new BigUint64Array(6)
  const handle = openProcess(QUERY_LIMITED, pid)
  const query = 'int NtQueryInformationProcess(intptr_t, int, void *, uint32_t, void *)'
  call('ntdll.dll', query, handle, 0, info, info.byteLength, null)
  closeHandle(handle)
  return Number(info[5])
}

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
    const program = openProcess(SET_QUOTA_AND_TERMINATE, pid)
    kernel32('int AssignProcessToJobObject(intptr_t, intptr_t)', this.#handle, program)
    closeHandle(program)
  }

  programEnded(): void {
    this.#pid = undefined
    const info = Buffer.alloc(ACCOUNTING.bytes)
    if (this.#handle) kernel32(QUERY_JOB, this.#handle, ACCOUNTING.kind, info, info.length, null)
    if (info.readUInt32LE(ACCOUNTING.activeProcessesAt) > 0) lingering.add(this)
    else this.end()
  }

  /** Ends the program and what is below it. A process whose parent has gone is a daemon, and stays in the job. */
  endProgram(): void {
    if (!this.#pid) return
    const members = this.#members()
    const tree = new Set([this.#pid])
    for (const pid of tree) for (const member of members) if (member.parent === pid) tree.add(member.pid)
    if (members.every(({ pid }) => tree.has(pid))) this.end()
    else for (const pid of tree) attempt(() => process.kill(pid))
  }

  #members(): { pid: number; parent: number }[] {
    // Two counts of 32 bits come first, and then the ids.
    const list = new BigUint64Array(1 + MOST_MEMBERS)
    if (this.#handle) kernel32(QUERY_JOB, this.#handle, PROCESS_ID_LIST, list, list.byteLength, null)
    return Array.from(list.slice(1), Number)
      .filter(Boolean)
      .map((pid) => ({ pid, parent: parentOf(pid) }))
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

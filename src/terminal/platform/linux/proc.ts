import {
  closeSync,
  constants,
  existsSync,
  lstatSync,
  openSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  readSync,
  type Stats,
  statSync,
} from 'node:fs'
import { attempt } from '../attempt.js'
import type { ProcessInfo } from '../process-info.js'
import { LINUX } from '../system.js'

// The variable lets the tests take the paths that macOS does.
export const HAS_PROC = LINUX && !process.env.DSH_EXPECT_NO_PROC && existsSync('/proc/self/stat')

const SIGTERM_BIT = 1 << 14
const TICK_MS = 10

const scratch = Buffer.allocUnsafe(64 * 1024)

/** Files in /proc vanish at any moment, so failure is a value: the error's code. */
export function readProc(path: string, position = 0, length = scratch.length): Buffer | string {
  let fd: number | undefined
  try {
    fd = openSync(`/proc/${path}`, 'r')
    return scratch.subarray(0, readSync(fd, scratch, 0, Math.min(length, scratch.length), position))
  } catch (error) {
    return (error as NodeJS.ErrnoException).code ?? 'EIO'
  } finally {
    if (fd !== undefined) closeSync(fd)
  }
}

export function readProcText(path: string): string {
  const content = readProc(path)
  return typeof content === 'string' ? '' : content.toString('latin1')
}

/** Whether the kernel shows this file of a thread. One that only imitates Linux, such as gVisor, lacks several. */
export function hasThreadFile(name: string): boolean {
  const content = HAS_PROC ? readProc(`self/task/${process.pid}/${name}`) : 'ENOENT'
  // A process may be barred from its own files and still read its children's.
  return typeof content !== 'string' || content === 'EACCES'
}

export function idsIn(folder: string): number[] {
  return (attempt(() => readdirSync(`/proc/${folder}`)) ?? []).map(Number).filter(Number.isInteger)
}

export function statOf(pid: number): ProcessInfo | undefined {
  const text = readProcText(`${pid}/stat`)
  if (!text) return undefined
  const fields = text.slice(text.lastIndexOf(')') + 2).split(' ')
  const field = (index: number): number => Number(fields[index])
  return {
    pid,
    name: text.slice(text.indexOf('(') + 1, text.lastIndexOf(')')),
    state: fields[0] ?? '',
    parent: field(1),
    group: field(2),
    session: field(3),
    terminal: field(4),
    started: field(19),
    ignoresTerm: (field(30) & SIGTERM_BIT) !== 0,
    cpuMs: (field(11) + field(12)) * TICK_MS,
  }
}

export function environmentOf(pid: number): string {
  return attempt(() => readFileSync(`/proc/${pid}/environ`, 'latin1')) ?? ''
}

export function openFileOf(pid: number, fd: number): Stats | undefined {
  return attempt(() => statSync(`/proc/${pid}/fd/${fd}`))
}

/** What a descriptor leads to: a path, or a name such as `pipe:[123]`. Empty if that cannot be seen. */
export function descriptorOf(pid: number, fd: number): string {
  return (HAS_PROC && attempt(() => readlinkSync(`/proc/${pid}/fd/${fd}`))) || ''
}

export const descriptorsOf = (pid: number): string[] => idsIn(`${pid}/fd`).map((fd) => descriptorOf(pid, fd))

/** The pipes that a process has open. The permissions of a descriptor's link say which end it is. */
export function pipesOf(pid: number): { reads: string[]; writes: string[] } {
  const pipes = { reads: [] as string[], writes: [] as string[] }
  for (const fd of idsIn(`${pid}/fd`)) {
    const target = descriptorOf(pid, fd)
    const mode = target.startsWith('pipe:') ? attempt(() => lstatSync(`/proc/${pid}/fd/${fd}`).mode) : undefined
    if (mode) pipes[mode & constants.S_IWUSR ? 'writes' : 'reads'].push(target)
  }
  return pipes
}

export function childrenOf(pid: number, thread: number): number[] {
  return readProcText(`${pid}/task/${thread}/children`).split(' ').filter(Boolean).map(Number)
}

export function runsOnMusl(): boolean {
  return attempt(() => readFileSync('/proc/self/maps', 'latin1').includes('/ld-musl-')) ?? false
}

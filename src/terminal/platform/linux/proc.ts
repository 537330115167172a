import { closeSync, existsSync, openSync, readdirSync, readFileSync, readSync, type Stats, statSync } from 'node:fs'
import { attempt } from '../attempt.js'
import type { ProcessInfo } from '../process-info.js'
import { LINUX } from '../system.js'

// The variable lets the tests take the paths that macOS does.
export const HAS_PROC = LINUX && !process.env.DSH_EXPECT_NO_PROC && existsSync('/proc/self/stat')

const SIGTERM_BIT = 1 << 14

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
    state: fields[0] ?? '',
    parent: field(1),
    group: field(2),
    session: field(3),
    terminal: field(4),
    started: field(19),
    ignoresTerm: (field(30) & SIGTERM_BIT) !== 0,
  }
}

export function environmentOf(pid: number): string {
  return attempt(() => readFileSync(`/proc/${pid}/environ`, 'latin1')) ?? ''
}

export function openFileOf(pid: number, fd: number): Stats | undefined {
  return attempt(() => statSync(`/proc/${pid}/fd/${fd}`))
}

export function childrenOf(pid: number, thread: number): number[] {
  return readProcText(`${pid}/task/${thread}/children`).split(' ').filter(Boolean).map(Number)
}

export function runsOnMusl(): boolean {
  return attempt(() => readFileSync('/proc/self/maps', 'latin1').includes('/ld-musl-')) ?? false
}

import { attempt } from './attempt.js'
import { childrenOf, HAS_PROC, hasThreadFile, idsIn, statOf } from './linux/proc.js'
import { isWorking, type ProcessInfo } from './process-info.js'
import { libc } from './unix/libc.js'
import { askPs } from './unix/ps.js'

/** Signals a process, or a group for a negative id. False if it is not there, or not ours to signal. */
export function signalProcess(id: number, signal: NodeJS.Signals | 0): boolean {
  return attempt(() => process.kill(id, signal)) ?? false
}

/** Also true of a process that is not ours to signal. */
export function isThere(pid: number): boolean {
  try {
    return process.kill(pid, 0)
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM'
  }
}

const LISTS_CHILDREN = hasThreadFile('children')

export function allProcesses({ environments = false } = {}): ProcessInfo[] {
  return HAS_PROC ? idsIn('').flatMap((pid) => statOf(pid) ?? []) : askPs({ environments })
}

/** Undefined if it cannot be learnt. macOS's `ps` does not give it. */
export function sessionOf(info: ProcessInfo): number | undefined {
  info.session ??= libc('int getsid(int)', info.pid)
  return info.session > 0 ? info.session : undefined
}

/** A process and all below it, leaving out the branches that start at one of `without`. */
export function descendantsOf(root: number | undefined, without?: ReadonlySet<number>): number[] {
  const table = LISTS_CHILDREN ? undefined : allProcesses()
  const children = (pid: number): number[] =>
    table?.filter(({ parent }) => parent === pid).map((child) => child.pid) ??
    idsIn(`${pid}/task`).flatMap((thread) => childrenOf(pid, thread))
  const branch = (pid: number): number[] => (without?.has(pid) ? [] : [pid, ...children(pid).flatMap(branch)])
  return root === undefined ? [] : branch(root)
}

/** A process and all below it, with their states. */
export function processesBelow(root: number): ProcessInfo[] {
  if (LISTS_CHILDREN) return descendantsOf(root).flatMap((pid) => statOf(pid) ?? [])
  const all = allProcesses()
  const found = new Set(all.filter(({ pid }) => pid === root))
  for (const { pid } of found) for (const other of all) if (other.parent === pid) found.add(other)
  return [...found]
}

export function anyAtWork(pids: readonly number[]): boolean {
  if (!HAS_PROC) return askPs().some((info) => pids.includes(info.pid) && isWorking(info))
  return pids.some((pid) => idsIn(`${pid}/task`).some((thread) => isWorking(statOf(thread))))
}

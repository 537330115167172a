import { attempt } from './attempt.js'
import { childrenOf, HAS_PROC, idsIn, statOf } from './linux/proc.js'

export const canSeeProcesses = HAS_PROC

/** Signals a process, or a group for a negative id. False if it is not there, or not ours to signal. */
export function signalProcess(id: number, signal: NodeJS.Signals | 0): boolean {
  return attempt(() => process.kill(id, signal)) ?? false
}

/** A process and all below it, leaving out the branches that start at one of `without`. */
export function descendantsOf(pid: number | undefined, without?: ReadonlySet<number>): number[] {
  if (pid === undefined || without?.has(pid)) return []
  const children = idsIn(`${pid}/task`).flatMap((thread) => childrenOf(pid, thread))
  return [pid, ...children.flatMap((child) => descendantsOf(child, without))]
}

export function isAtWork(pid: number): boolean {
  return idsIn(`${pid}/task`).some((thread) => /[RD]/.test(statOf(thread)?.state ?? ''))
}

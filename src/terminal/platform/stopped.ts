import { descriptorOf } from './linux/proc.js'
import { isWorking, type ProcessInfo, youngestOf } from './process-info.js'

/**
 * The name of a stopped program that holds up these processes. That is the youngest, if it is stopped: an older one is
 * a job that was put aside. The later stages of a pipeline only wait for it.
 */
export function stoppedAmong(processes: readonly ProcessInfo[]): string | undefined {
  const living = processes.filter(({ state }) => state !== 'Z')
  if (!living.some(({ state }) => state === 'T') || living.some(isWorking)) return undefined
  const youngest = youngestOf(
    living.filter(({ pid, state }) => state === 'T' || !descriptorOf(pid, 0).startsWith('pipe:')),
  )
  return youngest?.state === 'T' ? youngest.name : undefined
}

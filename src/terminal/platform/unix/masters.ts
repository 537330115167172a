import { type ChildProcess, type SpawnOptions, spawn } from 'node:child_process'
import { closeSync, openSync } from 'node:fs'
import { youngestOf } from '../process-info.js'
import { processesBelow, sessionOf } from '../processes.js'
import { libc } from './libc.js'

/** The master side of every open terminal, with the id of its program while that lives. A child that inherited one could read it and type into it. */
export const openMasters = new Map<number, number | undefined>()

/** The process group that has the keyboard of the terminal on which `pid` was started. */
export function foregroundGroupOf(pid: number | undefined): number | undefined {
  const [master = -1] = [...openMasters].find(([, program]) => program === (pid ?? 0)) ?? []
  const group = libc('int tcgetpgrp(int)', master)
  if (group > 0) return group
  if (pid === undefined || master < 0 || group === 0) return undefined
  // gVisor does not say. There it is taken to be that of the youngest process.
  const inSession = processesBelow(pid).filter((info) => info.state !== 'Z' && sessionOf(info) === pid)
  return youngestOf(inSession)?.group
}

type Stream = 'pipe' | 'ignore' | number

/** Spawns a child that has the null device where the masters are. */
export function spawnWithoutMasters(
  file: string,
  args: readonly string[],
  options: Omit<SpawnOptions, 'stdio'> & { stdio: [Stream, Stream, Stream] },
): ChildProcess {
  if (openMasters.size === 0) return spawn(file, args, options)
  const nothing = openSync('/dev/null', 'r')
  try {
    const stdio = Array.from(
      { length: Math.max(...openMasters.keys()) + 1 },
      (_, fd) => options.stdio[fd] ?? (openMasters.has(fd) ? nothing : 'ignore'),
    )
    return spawn(file, args, { ...options, stdio })
  } finally {
    closeSync(nothing)
  }
}

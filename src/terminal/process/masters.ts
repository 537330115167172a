import { type ChildProcess, type SpawnOptions, spawn } from 'node:child_process'
import { closeSync, openSync } from 'node:fs'

/** The master side of every open terminal. A child that inherited one could read it and type into it. */
export const openMasters = new Set<number>()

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
      { length: Math.max(...openMasters) + 1 },
      (_, fd) => options.stdio[fd] ?? (openMasters.has(fd) ? nothing : 'ignore'),
    )
    return spawn(file, args, { ...options, stdio })
  } finally {
    closeSync(nothing)
  }
}

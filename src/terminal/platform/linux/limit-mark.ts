import { libc } from '../unix/libc.js'
import { HAS_PROC, readProcText } from './proc.js'

// Linux has not enforced this limit since 2.4, yet a child inherits it and anybody can read it. So it can carry a mark.
const RLIMIT_LOCKS = 10

/** Gives the limit to what `spawn` starts. Node cannot set a child's limit, so our own is changed for that moment. */
export function underLimit<Child>(value: bigint, spawn: () => Child): Child {
  const own = new BigUint64Array(2)
  const set = (limits: BigUint64Array): number => libc('int setrlimit(int, void *)', RLIMIT_LOCKS, limits)
  const is64Bit = process.arch.endsWith('64')
  if (!HAS_PROC || !is64Bit || libc('int getrlimit(int, void *)', RLIMIT_LOCKS, own) !== 0) return spawn()
  set(own.with(0, value))
  try {
    return spawn()
  } finally {
    set(own)
  }
}

/** Zero if it is unlimited or the process has gone. */
export function limitOf(pid: number): bigint {
  return BigInt(/^Max file locks +(\d+)/m.exec(readProcText(`${pid}/limits`))?.[1] ?? 0)
}

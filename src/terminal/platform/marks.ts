import { randomUUID } from 'node:crypto'
import { limitOf, underLimit } from './linux/limit-mark.js'
import { environmentOf } from './linux/proc.js'
import type { ProcessInfo } from './process-info.js'

/*
 * A daemon leaves its session and loses its parent, so it is found by what it inherits. That is a variable for its
 * terminal, and one for the caller that owns the terminal. Some daemons overwrite or hide their environment, so on
 * Linux both are also packed into one resource limit.
 */
const TERMINAL = 'EXPECT_TERMINAL_ID'
const CALLER = 'EXPECT_CALLER_ID'
const TERMINAL_BITS = 24n

export type Mark = Readonly<Record<string, string>>

export const newTerminalMark = (): Mark => ({ [TERMINAL]: randomUUID() })

/** Put it in the environment of each of a caller's terminals. */
export const newCallerMark = (): Mark => ({ [CALLER]: randomUUID() })

export const inCallersTerminal = (): boolean => CALLER in process.env

/** Starts a process whose environment is `env`. */
export function spawnMarked<Child>(env: Mark, spawn: () => Child): Child {
  return env[CALLER] ? underLimit(packed(env), spawn) : spawn()
}

/** Whether a process descends from the terminal that was started with `env`, or from any of a caller's. */
export function carries(env: Mark): (info: ProcessInfo) => boolean {
  const name = TERMINAL in env ? TERMINAL : CALLER
  const entry = `${name}=${env[name]}`
  const ignored = name === TERMINAL ? 0n : TERMINAL_BITS
  const limit = env[CALLER] ? packed(env) >> ignored : undefined
  return ({ pid, line }) => {
    if (line !== undefined) return line.includes(` ${entry}`)
    return environmentOf(pid).includes(`${entry}\0`) || (limit !== undefined && limitOf(pid) >> ignored === limit)
  }
}

/** For a daemon that hides or overwrites its variables: it is younger than `other`, and has the same terminal's mark. */
export function mayStemFrom(info: ProcessInfo, other: ProcessInfo): boolean {
  if (info.line !== undefined || info.started < other.started) return false
  const limit = limitOf(info.pid)
  return limit !== 0n && limit === limitOf(other.pid) && !environmentOf(info.pid).includes(`${CALLER}=`)
}

// The top bit keeps the number above any limit that a person would set.
function packed(env: Mark): bigint {
  // An id is a UUID, whose last twelve digits are random.
  const bitsOf = (count: bigint, id = ''): bigint =>
    BigInt.asUintN(Number(count), BigInt(`0x0${/[\da-f]{12}$/.exec(id)?.[0] ?? ''}`))
  return (
    (1n << 62n) | (bitsOf(62n - TERMINAL_BITS, env[CALLER]) << TERMINAL_BITS) | bitsOf(TERMINAL_BITS, env[TERMINAL])
  )
}

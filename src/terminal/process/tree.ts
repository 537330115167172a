import { readFileSync } from 'node:fs'
import { setTimeout as delay } from 'node:timers/promises'
import { HAS_PROC, idsIn, type ProcessStat, statOf } from './proc.js'

/** A process that has been checked and can be started. */
export interface Command {
  /** As the caller wrote it, which is what the program sees as its own name. */
  name: string
  path: string
  args: readonly string[]
  cwd: string
  env: Readonly<Record<string, string>>
}

// A daemon leaves its session and loses its parent, but keeps its environment.
const MARK = 'EXPECT_TERMINAL_ID'

// Many scripts clean up on SIGTERM and not on SIGHUP, which is for shells. SIGKILL is last, and takes time too.
const HANG_UP_MS = 400
const GRACE_MS = 1000
const GIVE_UP_MS = 10_000

let marks = 0

export function newTreeMark(): Record<string, string> {
  return { [MARK]: `${process.pid}-${Date.now()}-${++marks}` }
}

/** Signals a process, or a group for a negative id. False if it is not there, or not ours to signal. */
export function signalProcess(id: number, signal: NodeJS.Signals | 0): boolean {
  try {
    return process.kill(id, signal)
  } catch {
    return false
  }
}

/** A session leader and every process that it started. */
export class ProcessTree {
  readonly #root: number
  readonly #mark: string
  readonly #started: number
  /** Start times by id. A process stays a member after the parent through which it was found has gone. */
  readonly #members = new Map<number, number>()

  constructor(root: number, { env }: Command) {
    this.#root = root
    this.#mark = `${MARK}=${env[MARK]}\0`
    this.#started = (HAS_PROC && statOf(root)?.started) || 0
  }

  /** Asks them to end, then makes them. Once the root has been reaped, its id may be somebody else's. */
  async end(rootLives: () => boolean): Promise<void> {
    const started = performance.now()
    const sent = new Map<number, NodeJS.Signals>()
    const wasAlive = rootLives()
    for (let waited = 0; waited < GIVE_UP_MS; waited = performance.now() - started) {
      const targets = (HAS_PROC ? this.#survey(wasAlive) : wasAlive ? [-this.#root] : []).filter((id) =>
        signalProcess(id, 0),
      )
      if (targets.length === 0) return
      for (const id of targets) {
        const hangsUp = waited >= HANG_UP_MS || statOf(id)?.ignoresTerm
        const signal = waited >= GRACE_MS ? 'SIGKILL' : hangsUp ? 'SIGHUP' : 'SIGTERM'
        if (sent.get(id) === signal) continue
        sent.set(id, signal)
        signalProcess(id, signal)
        signalProcess(id, 'SIGCONT')
      }
      await delay(Math.min(100, 4 + waited / 2))
    }
  }

  #survey(trustSession: boolean): number[] {
    const living = idsIn('')
      .map(statOf)
      .filter((stat): stat is ProcessStat => stat !== undefined && stat.started >= this.#started)
    const found = new Set(living.filter((stat) => this.#belongs(stat, trustSession)))
    for (const member of found) {
      this.#members.set(member.pid, member.started)
      for (const other of living) if (other.parent === member.pid) found.add(other)
    }
    return [...found].filter((stat) => stat.state !== 'Z').map((stat) => stat.pid)
  }

  #belongs({ pid, session, started }: ProcessStat, trustSession: boolean): boolean {
    if (this.#members.get(pid) === started) return true
    if (trustSession && (session === this.#root || pid === this.#root)) return true
    try {
      return readFileSync(`/proc/${pid}/environ`).includes(this.#mark)
    } catch {
      return false
    }
  }
}

import { setTimeout as delay } from 'node:timers/promises'
import { environmentOf, HAS_PROC, idsIn, type ProcessStat, statOf } from './linux/proc.js'
import { signalProcess } from './processes.js'

// A daemon leaves its session and loses its parent, but keeps its environment.
const MARK = 'EXPECT_TERMINAL_ID'

// SIGTERM comes first, because scripts clean up on it. Shells ignore it, so SIGHUP follows, and then SIGKILL.
const HANG_UP_MS = 400
const GRACE_MS = 1000
const GIVE_UP_MS = 10_000

let marks = 0

export function newTreeMark(): Record<string, string> {
  return { [MARK]: `${process.pid}-${Date.now()}-${++marks}` }
}

/** Ends every process that has one of these `NAME=value` entries in its environment, and all that it started. */
export async function endMarked(entries: readonly string[]): Promise<void> {
  const marked = idsIn('').filter((pid) => entries.some((entry) => environmentOf(pid).includes(`${entry}\0`)))
  await Promise.all(marked.map((pid) => new ProcessTree(pid, {}).end(() => true)))
}

/** A session leader and every process that it started. */
export class ProcessTree {
  readonly #root: number
  readonly #mark: string
  readonly #started: number
  /** Start times by id. A process stays a member after the parent through which it was found has gone. */
  readonly #members = new Map<number, number>()

  constructor(root: number, env: Readonly<Record<string, string>>) {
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
    return environmentOf(pid).includes(this.#mark)
  }
}

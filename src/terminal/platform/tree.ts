import { sleep, systemClock } from '../clock.js'
import { carries, type Mark } from './marks.js'
import { hasDetached, inUse, serves } from './ownership.js'
import type { ProcessInfo } from './process-info.js'
import { allProcesses, sessionOf, signalProcess } from './processes.js'
import { WINDOWS } from './system.js'
import { Job } from './windows/job.js'

// SIGTERM comes first, because scripts clean up on it. Shells ignore it, so SIGHUP follows, and then SIGKILL.
const HANG_UP_MS = 400
const GRACE_MS = 1000
const GIVE_UP_MS = 10_000

const CLIENT_GONE_MS = 150
const MOST_ROUNDS = 5

type Target = Pick<ProcessInfo, 'pid' | 'ignoresTerm'>

interface MarkedOptions {
  /** Also end those that a person may be using. */
  force?: boolean
}

/** Ends what carries one of these callers' marks, unless it hosts terminals or has a client. */
export async function endMarked(marks: readonly Mark[], { force }: MarkedOptions = {}): Promise<void> {
  if (WINDOWS) return Job.endMarked(marks)
  if (marks.length === 0) return
  const tests = marks.map(carries)
  const list = familyOf((info) => tests.some((test) => test(info)))
  // A daemon's only clients may be leftovers too. It is ended in a later round, once it has seen them go.
  for (let round = 1; round <= MOST_ROUNDS; round++) {
    const all = list() ?? []
    const spared = force ? new Set() : inUse(all)
    if (spared.size === 0) return all.length > 0 ? endAll(list) : undefined
    const unused = all.filter((info) => !spared.has(info))
    if (unused.length === 0 && round > 1) return
    const isUnused = (info: ProcessInfo) =>
      unused.some(({ pid, started }) => pid === info.pid && started === info.started)
    await endAll(familyOf(isUnused))
    await sleep(systemClock, CLIENT_GONE_MS)
  }
}

/**
 * Ends what is on a terminal whose first process is `root`, and all below that. A daemon that has detached stays.
 * `anyAge` is for a terminal that another process opened.
 */
export async function endTree(env: Mark, root: number, rootLives: boolean, { anyAge = false } = {}): Promise<void> {
  // There a terminal's processes are in a job object, which only the process that opened it can reach.
  if (WINDOWS) return
  const marked = carries(env)
  const inSession = (info: ProcessInfo) => (sessionOf(info) ?? info.group) === root
  // Once the program has ended, its id may be somebody else's.
  const isMember = (info: ProcessInfo) =>
    rootLives ? info.pid === root || inSession(info) : inSession(info) && marked(info)
  const servesADaemon = (info: ProcessInfo | undefined, all: readonly ProcessInfo[]): boolean =>
    info !== undefined &&
    info.pid !== root &&
    (serves(info, () =>
      all.filter((other) => !inSession(other) && !other.terminal && isOrphan(other, all) && marked(other)),
    ) ||
      servesADaemon(
        all.find(({ pid }) => pid === info.parent),
        all,
      ))
  const list = familyOf(isMember, {
    anyAge,
    leavesOut: (info, parent, all) => (parent !== undefined && hasDetached(info, parent)) || servesADaemon(info, all),
  })
  // Where no process can be listed, the program's group can still be signalled.
  return endAll(() => list() ?? (rootLives ? [{ pid: -root }] : []))
}

const isOrphan = ({ parent }: ProcessInfo, all: readonly ProcessInfo[]) => !all.some(({ pid }) => pid === parent)

interface FamilyOptions {
  anyAge?: boolean | undefined
  /** `parent` is the member through which it was found, if it is not a member itself. */
  leavesOut?(info: ProcessInfo, parent: ProcessInfo | undefined, all: readonly ProcessInfo[]): boolean
}

/** Lists the living processes that pass `isMember`, and those below them. Undefined if there is no list to be had. */
function familyOf(
  isMember: (info: ProcessInfo) => boolean,
  { anyAge, leavesOut }: FamilyOptions = {},
): () => ProcessInfo[] | undefined {
  // A process stays a member after the parent through which it was found has gone.
  const startTimes = new Map<number, number>()
  return () => {
    const all = allProcesses({ environments: true })
    const ourStart = all.find(({ pid }) => pid === process.pid)?.started
    if (ourStart === undefined) return undefined
    const later = all.filter(({ pid, started }) => (anyAge || started >= ourStart) && pid !== process.pid)
    const joins = (info: ProcessInfo, parent?: ProcessInfo) => !leavesOut?.(info, parent, later)
    const found = new Set(
      later.filter((info) => startTimes.get(info.pid) === info.started || (isMember(info) && joins(info))),
    )
    for (const member of found) {
      startTimes.set(member.pid, member.started)
      for (const other of later)
        if (other.parent === member.pid && !found.has(other) && joins(other, member)) found.add(other)
    }
    return [...found].filter(({ state }) => state !== 'Z')
  }
}

/** Asks them to end, then makes them. */
async function endAll(list: () => Target[] | undefined): Promise<void> {
  const started = performance.now()
  const sent = new Map<number, NodeJS.Signals>()
  for (let waited = 0; waited < GIVE_UP_MS; waited = performance.now() - started) {
    const targets = list()?.filter(({ pid }) => signalProcess(pid, 0)) ?? []
    if (targets.length === 0) return
    const asked = sent.size > 0
    for (const { pid, ignoresTerm } of targets) {
      // One that was started after the request is probably cleaning up.
      if (asked && !sent.has(pid) && waited < HANG_UP_MS) continue
      const signal = waited >= GRACE_MS ? 'SIGKILL' : waited >= HANG_UP_MS || ignoresTerm ? 'SIGHUP' : 'SIGTERM'
      if (sent.get(pid) === signal) continue
      sent.set(pid, signal)
      signalProcess(pid, signal)
      signalProcess(pid, 'SIGCONT')
    }
    await sleep(systemClock, Math.min(100, 4 + waited / 2))
  }
}

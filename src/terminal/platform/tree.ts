import { sleep, systemClock } from '../clock.js'
import { carries, type Mark } from './marks.js'
import type { ProcessInfo } from './process-info.js'
import { allProcesses, signalProcess } from './processes.js'
import { WINDOWS } from './system.js'
import { Job } from './windows/job.js'

// SIGTERM comes first, because scripts clean up on it. Shells ignore it, so SIGHUP follows, and then SIGKILL.
const HANG_UP_MS = 400
const GRACE_MS = 1000
const GIVE_UP_MS = 10_000

type Target = Pick<ProcessInfo, 'pid' | 'ignoresTerm'>

/** Ends every process that carries one of these callers' marks, and all that it started. `anyAge` is for another process's marks. */
export async function endMarked(marks: readonly Mark[], { anyAge = false } = {}): Promise<void> {
  const tests = marks.map(carries)
  if (WINDOWS) Job.endMarked(marks)
  else if (tests.length > 0) await endAll(familyOf((info) => tests.some((test) => test(info)), anyAge))
}

/**
 * Ends every process that a terminal's program started. Give `root` only while the program lives: after that, its id
 * may be somebody else's.
 */
export function endTree(env: Mark, root: number | undefined): Promise<void> {
  const marked = carries(env)
  const family = familyOf((info) => (info.session ?? info.group) === (root ?? -1) || info.pid === root || marked(info))
  // Where no process can be listed, the program's group can still be signalled.
  return endAll(() => family() ?? (root === undefined ? [] : [{ pid: -root }]))
}

/** Lists the living processes that pass `isMember`, and those below them. Undefined if there is no list to be had. */
function familyOf(isMember: (info: ProcessInfo) => boolean, anyAge = false): () => Target[] | undefined {
  // A process stays a member after the parent through which it was found has gone.
  const startTimes = new Map<number, number>()
  return () => {
    const all = allProcesses()
    const ourStart = all.find(({ pid }) => pid === process.pid)?.started
    if (ourStart === undefined) return undefined
    const later = all.filter(({ pid, started }) => (anyAge || started >= ourStart) && pid !== process.pid)
    const found = new Set(later.filter((info) => startTimes.get(info.pid) === info.started || isMember(info)))
    for (const member of found) {
      startTimes.set(member.pid, member.started)
      for (const other of later) if (other.parent === member.pid) found.add(other)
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

import { untilStopped } from '../engine/run/follow.js'
import type { Host, Job } from './host.js'
import type { Session } from './session.js'

/** The pause in the output after which its last lines are pushed, though they could still be redrawn. */
const PUSH_DELAY_MS = 200

/** How much earlier output is pushed when a terminal becomes a job. */
const BACKLOG_BYTES = 64 * 1024

/** Lists a terminal among the host's jobs until its program ends, and returns the host's id for it. */
export function listAsJob(session: Session, host: Host, read: () => string): string | undefined {
  const job = host.startJob?.({
    label: session.label,
    read,
    follow: (append) => pushOutput(session, (text) => append(session.markers.hide(text))),
    kill: () => void session.kill(),
  })
  if (!job) return undefined
  const finish = async () => {
    // A run ends just after its program, and its status then decides the job's.
    const run = session.liveRun?.status === 'running' ? session.liveRun : undefined
    if (run) await untilStopped(run)
    job.finish(outcomeOf(session, run !== undefined))
  }
  if (session.terminal.exit) void finish()
  else session.terminal.on('exit', finish)
  return job.id
}

function outcomeOf(
  { terminal: { exit }, killed, runReader }: Session,
  endedInRun: boolean,
): Parameters<Job['finish']>[0] {
  const { status, reason } = runReader?.run ?? {}
  // If the run closed the program, its exit code means nothing.
  const closedByRun = status !== undefined && runReader?.closesOn.includes(status)
  if (!killed && status === 'failed' && (closedByRun || endedInRun)) {
    return reason === 'killed' ? { status: 'killed', detail: 'recipe stopped' } : { status, detail: 'recipe failed' }
  }
  if (!killed && closedByRun) return { status: 'completed', detail: 'recipe completed' }
  const detail = exit?.signal ? `signal: ${exit.signal}` : `exit code: ${exit?.code}`
  return { status: killed || exit?.signal ? 'killed' : 'completed', detail }
}

// The host gets a copy, so its reader takes nothing away from ours.
function pushOutput({ reader: { log }, terminal }: Session, append: (text: string) => void): void {
  const backlog = log.tail(BACKLOG_BYTES)
  if (backlog) append(backlog)
  log.follow(append)
  // Looking at the log makes its last lines final.
  const timer = setTimeout(() => log.unreadBytes, PUSH_DELAY_MS).unref()
  terminal.shown.on('pieces', () => timer.refresh())
}

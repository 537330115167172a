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
    follow: (append) => pushOutput(session, append),
    kill: () => void session.kill(),
  })
  if (!job) return undefined
  if (session.terminal.exit) job.finish(outcomeOf(session))
  else session.terminal.on('exit', () => job.finish(outcomeOf(session)))
  return job.id
}

function outcomeOf({ terminal: { exit }, killed }: Session): Parameters<Job['finish']>[0] {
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
  terminal.on('pieces', () => timer.refresh())
}

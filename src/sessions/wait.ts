import { Channel } from '../channel/channel.js'
import { compileRegex, type Regex } from '../channel/match/regex.js'
import type { Target } from '../channel/match/types.js'
import { RegexBudget } from '../engine/recipe/regex-budget.js'
import type { Readiness } from '../terminal/types.js'
import { orAbort } from './abort.js'
import type { Session } from './session.js'

export interface ReplyOptions {
  timeoutMs: number
  pattern: Regex | undefined
  /** The transcript offset from which `pattern` is looked for. */
  from: number
  /** Also return after this long without output. */
  quietMs?: number | undefined
  signal: AbortSignal | undefined
}

/** The caller's `wait_for`, within the limits of a recipe's patterns. */
export function patternOf(source: string | undefined): Regex | undefined {
  if (!source) return undefined
  new RegexBudget().admit(source)
  return compileRegex(source)
}

/** A kept shell that is starting up asks for nothing, and a program that a recipe is driving does not ask the caller. */
export function asksForInput(session: Session, sign: Readiness['sign']): boolean {
  if (session.outer) return sign !== undefined && session.outer.front === session
  return sign !== undefined && session.shell?.state !== 'starting' && session.liveRun?.status !== 'running'
}

export function statusOf(session: Session): 'exited' | 'running' | 'waiting' {
  // The probe takes in output that is on its way, and with it maybe the exit.
  const sign = session.exit ? undefined : session.terminal.readiness().sign
  if (session.exit) return 'exited'
  return asksForInput(session, sign) ? 'waiting' : 'running'
}

/** Waits until there is something to report. Resolves to true if it is that the program asks for input. */
export async function waitForReply(session: Session, options: ReplyOptions): Promise<boolean> {
  const { pattern, quietMs, from, timeoutMs } = options
  const run = session.liveRun?.status === 'running' ? session.liveRun : undefined
  const isOver = () => (run ? run.status !== 'running' : session.exit !== undefined)
  if (isOver()) return false

  const targets: Target[] = []
  if (pattern) targets.push({ kind: 'stream', finder: pattern })
  else if (quietMs !== undefined) targets.push({ kind: 'idle', ms: quietMs })
  // A weak sign is a guess, and the caller's pattern says better what to wait for.
  const stopWhen = ({ sign }: Readiness) => asksForInput(session, sign) && (sign === 'strong' || !pattern)
  const channel = new Channel(session.terminal, { from })
  const done = new AbortController()
  const reply = new Promise<boolean>((resolve, reject) => {
    done.signal.onabort = session.on('change', () => isOver() && resolve(false))
    channel.wait(targets, { timeoutMs, stopWhen, signal: done.signal }).then(({ by }) => {
      // A run ends just after its program, and the result should tell of both.
      if (run && channel.exit) resolve(run.wait({ timeoutMs }).then(() => false))
      else resolve(by === 'quiet')
    }, reject)
  })
  return orAbort(reply, options.signal).finally(() => {
    done.abort()
    channel.release()
  })
}

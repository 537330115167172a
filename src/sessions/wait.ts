import { compileRegex, type Regex } from '../channel/match/regex.js'
import { watchFor } from '../channel/match/watch-for.js'
import { RegexBudget } from '../engine/recipe/regex-budget.js'
import type { Timer } from '../terminal/clock.js'
import type { Readiness } from '../terminal/types.js'
import { orAbort, type Session } from './session.js'

export interface Wait {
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

/** Whether the program asks for input. A kept shell that reads its next command does not, nor does one that a run serves. */
export function asksForInput(session: Session, sign: Readiness['sign']): boolean {
  return sign !== undefined && session.shell?.state !== 'starting' && session.run?.run.status !== 'running'
}

/** Resolves as soon as there is a reason to report, with true if it is that the program asks. Nothing is probed after. */
export async function waitForReason(session: Session, wait: Wait): Promise<boolean> {
  const { terminal } = session
  const { clock } = terminal
  const { pattern, quietMs } = wait
  const run = session.run?.run.status === 'running' ? session.run.run : undefined
  const isOver = () => (run ? run.status !== 'running' : session.exit !== undefined)
  if (isOver()) return false

  const stops: (() => void)[] = []
  const reason = new Promise<boolean>((settle) => {
    const resolve = () => settle(false)
    const timer = clock.setTimeout(resolve, wait.timeoutMs)
    stops.push(
      () => timer.cancel(),
      session.on('change', () => isOver() && resolve()),
      // A weak sign is a guess, and the caller's pattern says better what to wait for.
      terminal.on(
        'quiet',
        ({ sign }) => asksForInput(session, sign) && (sign === 'strong' || !pattern) && settle(true),
      ),
    )
    if (pattern) stops.push(watchFor(terminal, pattern, resolve, wait.from))
    else if (quietMs !== undefined) stops.push(watchForQuiet(session, quietMs, resolve))
  })
  try {
    return await orAbort(reason, wait.signal)
  } finally {
    for (const stop of stops) stop()
  }
}

function watchForQuiet({ terminal }: Session, quietMs: number, onQuiet: () => void): () => void {
  const { clock } = terminal
  let lastOutput = clock.now()
  let timer: Timer = clock.setTimeout(check, quietMs)
  const unsubscribe = terminal.on('raw', () => {
    lastOutput = clock.now()
  })

  function check(): void {
    const left = lastOutput + quietMs - clock.now()
    if (left > 0) timer = clock.setTimeout(check, left)
    else onQuiet()
  }

  return () => {
    timer.cancel()
    unsubscribe()
  }
}

import { Channel } from '../channel/channel.js'
import { compileRegex, type Regex } from '../channel/match/regex.js'
import type { Target } from '../channel/match/types.js'
import { activePane } from '../dialogue/layout/pane.js'
import { trackerOf } from '../dialogue/tracker/tracker.js'
import { RegexBudget } from '../engine/recipe/regex-budget.js'
import { staysQuiet } from '../terminal/readiness.js'
import { textOf } from '../terminal/screen/masked-grid.js'
import { isInPane } from '../terminal/screen/multiplexer.js'
import { squeeze, unsqueeze } from '../terminal/text/squeeze.js'
import type { Readiness, Terminal } from '../terminal/types.js'
import { orAbort } from './abort.js'
import type { Session } from './session.js'

export interface ReplyOptions {
  timeoutMs: number
  pattern: Regex | undefined
  onMatch?: (() => void) | undefined
  /** The transcript offset from which `pattern` is looked for. */
  from: number
  /** Also return after this long without output. */
  quietMs?: number | undefined
  /** The quiet after which a full screen counts as drawn. */
  drawnMs?: number | undefined
  signal: AbortSignal | undefined
}

// A program with an event loop listens all the time, also between the frames of a change. Only quiet shows that it is done.
const DRAWN_MS = 200
/** Some never stop drawing. */
const LONGEST_DRAWING_MS = 1500
/** Some clear the screen and listen long before their first frame. */
const LONGEST_BLANK_MS = 4000

/** The caller's `wait_for`, within the limits of a recipe's patterns. */
export function patternOf(source: string | undefined): Regex | undefined {
  if (!source) return undefined
  new RegexBudget().admit(source)
  return compileRegex(source)
}

/** A kept shell that is starting up asks for nothing, and a program that a recipe is driving does not ask the caller. */
function asksForInput(session: Session, sign: Readiness['sign']): boolean {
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
  const { pattern } = options
  const isDrawn = drawnCheck(session.terminal)
  // A weak sign is a guess, and the caller's pattern says better what to wait for.
  const end = await waitFor(session, options, (readiness) => {
    const { sign } = readiness
    return asksForInput(session, sign) && (sign === 'strong' || !pattern) && isDrawn(readiness) && 'asked'
  })
  if (pattern && end === 'match') options.onMatch?.()
  return end === 'asked'
}

/** For a step's `wait_for`. It gives up early only where the program is blocked on reading a line. */
export async function waitForMatch(session: Session, options: ReplyOptions): Promise<boolean> {
  const isStuck = ({ sign }: Readiness) =>
    sign === 'strong' && asksForInput(session, sign) && session.terminal.readsLine()
  return (await waitFor(session, options, (readiness) => isStuck(readiness) && 'asked')) === 'match'
}

/** Gives a program that has just printed the moment that it takes to be seen asking. Resolves to whether it asks. */
export function waitForQuestion(session: Session, options: ReplyOptions): Promise<boolean> {
  return waitForReply(session, { ...options, pattern: undefined, timeoutMs: Math.min(options.timeoutMs, DRAWN_MS) })
}

/** Resolves to true once the program has dealt with what came before, and would take more input. */
export async function waitUntilListening(session: Session, options: ReplyOptions): Promise<boolean> {
  const { terminal, shell } = session
  const isDrawn = drawnCheck(terminal, options.drawnMs)
  let listensSince: number | undefined
  const end = await waitFor(session, options, (readiness) => {
    if (shell?.state === 'starting') return false
    if (readiness.sign) return isDrawn(readiness) && 'ready'
    listensSince = readiness.wait === 'busy' ? undefined : (listensSince ?? terminal.clock.now())
    return terminal.clock.now() - (listensSince ?? Infinity) >= LONGEST_DRAWING_MS && 'ready'
  })
  return end === 'ready'
}

/** Makes the test of whether a full-screen program that listens has also finished drawing. */
function drawnCheck(terminal: Terminal, drawnMs = DRAWN_MS): (readiness: Readiness) => boolean {
  let since: number | undefined
  return (readiness) => {
    const { sign } = readiness
    if (!terminal.fullScreen) return true
    since ??= terminal.clock.now()
    const waited = terminal.clock.now() - since
    if (!terminal.screen().text) return waited >= (sign === 'strong' ? DRAWN_MS : LONGEST_BLANK_MS)
    return sign === 'strong' || staysQuiet(readiness, drawnMs) || waited >= LONGEST_DRAWING_MS
  }
}

/** All of a full screen. In a multiplexer, only what follows the echo of the last line, as on any terminal. */
function isOnScreen(pattern: Regex, terminal: Terminal): boolean {
  const grid = terminal.grid()
  const { text } = terminal.screen()
  if (!isInPane(grid)) return pattern.test(text)
  const typed = squeeze(trackerOf(terminal).lastLine)
  const afterEcho = (shown: string) => {
    const echo = typed ? squeeze(shown).lastIndexOf(typed) : -1
    return echo < 0 ? shown : shown.slice(unsqueeze(shown, [echo, echo + typed.length])[1])
  }
  // A pattern for a prompt wants the blank at its end, and nothing after that.
  const { rows, cursor } = activePane(grid)
  const prompt = textOf(rows[cursor.row]?.cells.slice(0, cursor.column) ?? [])
  const upToCursor = [...rows.slice(0, cursor.row).map((row) => row.text), prompt].join('\n')
  return pattern.test(afterEcho(text)) || pattern.test(afterEcho(upToCursor))
}

type End = 'match' | 'asked' | 'ready' | 'over'

/** Waits for `pattern`, or for `judge` to end it at a quiet moment. It is `over` when the program or the time is. */
async function waitFor(
  session: Session,
  { pattern, quietMs, drawnMs, from, timeoutMs, signal }: ReplyOptions,
  judge: (readiness: Readiness) => End | false,
): Promise<End> {
  const { terminal } = session
  const run = session.liveRun?.status === 'running' ? session.liveRun : undefined
  const isOver = () => (run ? run.status !== 'running' : session.exit !== undefined)
  const isDrawn = drawnCheck(terminal, drawnMs)
  // The screen still shows what was there before the last input, until the program has reacted.
  const showsPattern = (readiness: Readiness) =>
    terminal.fullScreen &&
    (readiness.settled || terminal.transcript.end > terminal.lastInput.offset) &&
    !!pattern &&
    isOnScreen(pattern, terminal) &&
    isDrawn(readiness)
  let end: End | false = false
  const stopWhen = (readiness: Readiness) => {
    end = showsPattern(readiness) ? 'match' : readiness.stopped && !run ? 'over' : judge(readiness)
    return end !== false
  }
  const channel = new Channel(terminal, { from, commandEnd: session.command })
  const done = new AbortController()
  const targets: Target[] = []
  if (pattern) targets.push({ kind: 'stream', finder: pattern })
  else if (quietMs !== undefined) targets.push({ kind: 'idle', ms: quietMs })

  async function wait(): Promise<End> {
    const { by } = await channel.wait(targets, { timeoutMs: isOver() ? 0 : timeoutMs, stopWhen, signal: done.signal })
    // A run ends just after its program, and the result should tell of both.
    if (run && channel.exit) await run.wait({ timeoutMs })
    // The match may be in the first part of a screen.
    else if (by === 'match' && pattern && terminal.fullScreen) {
      const isWhole = (readiness: Readiness) => readiness.settled && isDrawn(readiness)
      await channel.wait([], { timeoutMs: LONGEST_DRAWING_MS, stopWhen: isWhole, signal: done.signal })
    }
    return by === 'match' ? by : (by === 'quiet' && end) || 'over'
  }
  const reply = new Promise<End>((resolve, reject) => {
    done.signal.onabort = session.on('change', () => run && isOver() && resolve('over'))
    wait().then(resolve, reject)
  })
  return orAbort(reply, signal).finally(() => {
    done.abort()
    channel.release()
  })
}

import type { ToolNames } from '../sessions/host.js'
import type { Session } from '../sessions/session.js'
import type { Sessions } from '../sessions/sessions.js'
import { statusOf } from '../sessions/wait.js'
import type { CommandResult } from './results/command.js'
import { joinLines } from './results/text.js'
import { pageBytes, TAIL_BYTES, trimScreen } from './results/trim.js'

export interface ReadOptions {
  startedAt?: number
  /** The wait has just seen the program ask for input. */
  asked?: boolean
  maxTokens?: number | undefined
  screen?: boolean | undefined
}

/** Moves the caller's reader on by a page, and says where the program stands. */
export function readCommand(session: Session, sessions: Sessions, options: ReadOptions = {}): CommandResult {
  const { terminal, reader } = session
  const { startedAt = performance.now() } = options
  const status = options.asked && !session.exit ? 'waiting' : statusOf(session)
  const { exit } = session
  const screen = options.screen || (terminal.fullScreen && !exit) ? trimScreen(terminal.screen().masked) : undefined
  const size = pageBytes(sessions.settings, options.maxTokens, screen)
  const page = reader.readPage(size)
  const truncated = page.unreadBytes > 0 || undefined
  const tail = truncated && reader.log.tail(Math.min(TAIL_BYTES, size, page.unreadBytes))
  const id = !terminal.exit || truncated ? sessions.identify(session) : undefined
  const stuck = exit ? exit.code !== 0 : status === 'waiting'
  const hints = [
    ...reader.catchUp(),
    stuck && session.confinement?.explain(joinLines(page.text, tail), exit),
    ...describeState(session, sessions.names),
  ]
  if (!session.id) sessions.free(session)
  return {
    status,
    output: page.text,
    wall_time_seconds: Math.round(performance.now() - startedAt) / 1000,
    job_id: id,
    exit_code: exit?.code,
    signal: exit?.signal,
    prompt: status === 'waiting' ? terminal.prompt() : undefined,
    screen,
    truncated,
    unread_bytes: truncated && page.unreadBytes,
    tail,
    spill_path: page.spillPath,
    dropped_bytes: page.droppedBytes || undefined,
    tty: terminal.tty && undefined,
    sandbox: session.sandbox,
    hint: hints.filter(Boolean).join(' ') || undefined,
  }
}

function describeState(
  { runReader, killed, shell, terminal, id }: Session,
  names: ToolNames,
): (string | false | undefined)[] {
  const resume = `${names.run_recipe} with job_id ${id}`
  const status = runReader?.status
  return [
    killed && `It was ended because ${killed}.`,
    shell && terminal.exit && !killed && 'The kept shell has ended.',
    status === 'running' && `A recipe is running here: ${resume} waits for it.`,
    status === 'yielded' && `A recipe is paused here: ${resume} goes on with it.`,
    (status === 'completed' || status === 'failed') && `The recipe has ${status}: ${resume} gives its result.`,
  ]
}

import type { Session } from '../../sessions/session.js'
import type { Sessions } from '../../sessions/sessions.js'
import { asksForInput } from '../../sessions/wait.js'
import { INTEGER, RESULT_FIELDS, TEXT } from '../schemas.js'
import type { ObjectSchema, SandboxReport, ToolNames } from '../types.js'
import { clip, endMarkers, joinLines, LARGEST_PAGE, marker, pageBytes, promptMarker, section } from './text.js'

type Optional<Fields> = { [Name in keyof Fields]?: Fields[Name] | undefined }

export interface CommandResult
  extends Optional<{
    job_id: string
    exit_code: number
    signal: string
    prompt: string
    screen: string
    truncated: true
    unread_bytes: number
    tail: string
    spill_path: string
    dropped_bytes: number
    tty: false
    sandbox: SandboxReport
    hint: string
  }> {
  status: 'exited' | 'running' | 'waiting'
  output: string
  wall_time_seconds: number
}

export const COMMAND_RESULT: ObjectSchema = {
  type: 'object',
  properties: {
    status: { type: 'string', enum: ['exited', 'running', 'waiting'] },
    ...RESULT_FIELDS,
    unread_bytes: INTEGER,
    tail: TEXT,
    dropped_bytes: INTEGER,
  },
  required: ['status', 'output', 'wall_time_seconds'],
}

const TAIL_BYTES = 2000

export interface Reporting {
  startedAt?: number
  /** The wait has just seen the program ask for input. */
  asked?: boolean
  maxTokens?: number | undefined
  screen?: boolean | undefined
}

export function statusOf(session: Session): CommandResult['status'] {
  if (session.exit) return 'exited'
  const { sign } = session.terminal.readiness()
  // The probe takes in what is already on its way, which may be the end.
  if (session.exit) return 'exited'
  return asksForInput(session, sign) ? 'waiting' : 'running'
}

export function screenOf({ terminal }: Session): string {
  return clip(terminal.screen().masked, LARGEST_PAGE / 2)
}

/** Consumes the next page, and says where the program stands. */
export function reportCommand(session: Session, sessions: Sessions, reporting: Reporting): CommandResult {
  const { terminal, log } = session
  const { startedAt = performance.now() } = reporting
  const status = reporting.asked && !session.exit ? 'waiting' : statusOf(session)
  const { exit } = session
  const screen = reporting.screen || (terminal.fullScreen && !exit) ? screenOf(session) : undefined
  const size = Math.min(
    pageBytes(sessions.settings, reporting.maxTokens),
    LARGEST_PAGE - Buffer.byteLength(screen ?? ''),
  )
  const page = log.read(size)
  const truncated = page.unreadBytes > 0 || undefined
  const tail = truncated && log.tail(Math.min(TAIL_BYTES, size, page.unreadBytes))
  const id = !terminal.exit || truncated ? sessions.identify(session) : undefined
  const stuck = exit ? exit.code !== 0 : status === 'waiting'
  const hints = [
    ...session.remarks.splice(0),
    stuck && session.confinement?.explain(joinLines(page.text, tail), exit),
    ...describeState(session, sessions.names),
  ]

  session.paging = truncated === true
  session.shownUpTo = terminal.transcript.end
  session.emit('seen')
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
  { run, killed, shell, terminal, id }: Session,
  names: ToolNames,
): (string | false | undefined)[] {
  const resume = `${names.run_recipe} with job_id ${id}`
  const status = run && !run.reported && run.run.status
  return [
    killed && `It was ended because ${killed}.`,
    shell && terminal.exit && !killed && 'The kept shell has ended.',
    status === 'running' && `A recipe is running here: ${resume} waits for it.`,
    status === 'yielded' && `A recipe is paused here: ${resume} goes on with it.`,
    (status === 'completed' || status === 'failed') && `The recipe has ${status}: ${resume} gives its result.`,
  ]
}

export function renderCommand(result: CommandResult, names: ToolNames): string {
  const { status, truncated, hint } = result
  return joinLines(
    renderOutput(result, names) || '(no new output)',
    hint,
    !hint && !truncated && status === 'waiting' && `Answer with ${names.write_stdin}.`,
    !hint && !truncated && status === 'running' && `Wait with ${names.write_stdin} (wait_for, yield_time_ms).`,
    endMarkers(status, result),
  )
}

/** For the host's `job_output`, which adds a status of its own. It knows nothing of a kept shell's commands. */
export function renderJobOutput(result: CommandResult, names: ToolNames, shellLives: boolean): string {
  return joinLines(renderOutput(result, names), result.hint, shellLives && marker('exit code', result.exit_code))
}

function renderOutput(result: CommandResult, names: ToolNames): string {
  const { output, screen, dropped_bytes: dropped } = result
  return joinLines(
    output,
    result.truncated &&
      marker('truncated', `${result.unread_bytes} bytes unread; ${names.write_stdin} gives the next page`),
    section('the output ends with', result.tail),
    marker('spill file', result.spill_path),
    dropped !== undefined && marker('dropped', `${dropped} bytes of output were lost`),
    section('screen', screen),
    promptMarker(result, result.tail ?? output),
  )
}

import type { Session } from '../sessions/session.js'
import { statusOf } from '../sessions/wait.js'
import { UsageError } from '../terminal/errors.js'
import { joinLines, marker, section } from './results/text.js'
import { pageBytes, trimScreen } from './results/trim.js'
import { INTEGER, listOf, NUMBER, object, oneOf, SANDBOX, TEXT, type ValueOf } from './schemas.js'
import type { Tool } from './types.js'

const ARGUMENTS = object(
  {
    action: oneOf('list', 'peek', 'resize', 'close'),
    job_id: TEXT,
    rows: INTEGER,
    cols: INTEGER,
    max_output_tokens: NUMBER,
  },
  'action',
)

const SUMMARY = object(
  {
    job_id: TEXT,
    label: TEXT,
    status: TEXT,
    /** The status of a run whose end has not been reported. */
    recipe: TEXT,
    exit_code: INTEGER,
    signal: TEXT,
    unread_bytes: INTEGER,
    rows: INTEGER,
    cols: INTEGER,
    sandbox: SANDBOX,
  },
  'job_id',
  'label',
  'status',
)

const RESULT = object({ sessions: listOf(SUMMARY), output: TEXT, screen: TEXT }, 'sessions')

type Args = ValueOf<typeof ARGUMENTS>
type Summary = ValueOf<typeof SUMMARY>

const PEEK_TOKENS = 1000

export const manageSession: Tool<Args, ValueOf<typeof RESULT>> = {
  name: 'manage_session',
  description:
    'Your terminals: list them, peek at the end of the output without consuming it, resize, or close (ends every ' +
    'process on it).',
  inputSchema: ARGUMENTS,
  outputSchema: RESULT,
  annotations: { title: 'Manage terminals', readOnlyHint: false, destructiveHint: true, openWorldHint: false },

  async execute(args, { sessions }) {
    if (args.action === 'list') return { sessions: sessions.all().flatMap(summarise) }
    if (!args.job_id) throw new UsageError(`${args.action} needs a job_id`)
    const session = sessions.find(args.job_id)
    if (args.action === 'peek') {
      const screen =
        session.terminal.fullScreen && !session.exit ? trimScreen(session.terminal.screen().masked) : undefined
      const size = pageBytes(
        sessions.settings,
        screen === undefined ? (args.max_output_tokens ?? PEEK_TOKENS) : PEEK_TOKENS,
      )
      return { sessions: summarise(session), output: session.reader.log.tail(size), screen }
    }
    if (args.action === 'resize') resize(session, args)
    else {
      await session.kill()
      session.reader.emit('seen')
    }
    return { sessions: summarise(session) }
  },

  render: ({ sessions, output, screen }) =>
    joinLines(output, section('screen', screen), ...sessions.map(renderSummary)) || '(no terminals)',
}

function resize({ terminal, id }: Session, { rows, cols }: Args): void {
  if (rows === undefined && cols === undefined) throw new UsageError('resize needs rows or cols')
  if (terminal.exit) throw new UsageError(`${id} has ended, so it cannot be resized`)
  if (!terminal.tty) throw new UsageError(`${id} runs on pipes, which have no size`)
  terminal.resize({ rows: rows ?? terminal.size.rows, cols: cols ?? terminal.size.cols })
}

// A terminal has no id while the call that started it is still waiting.
function summarise(session: Session): Summary[] {
  const { id, label, runReader, terminal, sandbox } = session
  if (!id) return []
  const status = session.shell?.state === 'idle' ? 'idle' : statusOf(session)
  return [
    {
      job_id: id,
      label,
      status,
      recipe: runReader?.status,
      exit_code: session.exit?.code,
      signal: session.exit?.signal,
      unread_bytes: session.reader.log.unreadBytes,
      ...terminal.size,
      sandbox,
    },
  ]
}

function renderSummary(summary: Summary): string {
  return [
    `${summary.job_id} (${summary.label}) ${summary.cols}x${summary.rows}`,
    marker('status', summary.status),
    marker('recipe', summary.recipe),
    marker('exit code', summary.exit_code),
    marker('signal', summary.signal),
    marker('unread bytes', summary.unread_bytes || undefined),
  ]
    .filter(Boolean)
    .join(' ')
}

import type { Session } from '../sessions/session.js'
import { UsageError } from '../terminal/errors.js'
import { screenOf, statusOf } from './results/command.js'
import { joinLines, marker, pageBytes, section } from './results/text.js'
import { INTEGER, SANDBOX, TEXT } from './schemas.js'
import type { SandboxReport, Tool } from './types.js'

interface Args {
  action: 'list' | 'peek' | 'resize' | 'close'
  job_id?: string
  rows?: number
  cols?: number
  max_output_tokens?: number
}

interface Summary {
  job_id: string
  label: string
  status: string
  /** The status of a run whose end has not been reported. */
  recipe: string | undefined
  exit_code: number | undefined
  signal: string | undefined
  unread_bytes: number
  rows: number
  cols: number
  sandbox: SandboxReport | undefined
}

interface Result {
  sessions: Summary[]
  output?: string
  screen?: string | undefined
}

const PEEK_TOKENS = 1000

export const manageSession: Tool<Args, Result> = {
  name: 'manage_session',
  description:
    'Your terminals: list them, peek at the end of the output without consuming it, resize, or close (ends every ' +
    'process on it).',
  inputSchema: {
    type: 'object',
    properties: {
      action: { type: 'string', enum: ['list', 'peek', 'resize', 'close'] },
      job_id: TEXT,
      rows: INTEGER,
      cols: INTEGER,
      max_output_tokens: { type: 'number' },
    },
    required: ['action'],
  },
  outputSchema: {
    type: 'object',
    properties: {
      sessions: {
        type: 'array',
        items: {
          type: 'object',
          properties: {
            job_id: TEXT,
            label: TEXT,
            status: TEXT,
            recipe: TEXT,
            exit_code: INTEGER,
            signal: TEXT,
            unread_bytes: INTEGER,
            rows: INTEGER,
            cols: INTEGER,
            sandbox: SANDBOX,
          },
          required: ['job_id', 'label', 'status'],
        },
      },
      output: TEXT,
      screen: TEXT,
    },
    required: ['sessions'],
  },
  annotations: { title: 'Manage terminals', readOnlyHint: false, destructiveHint: true, openWorldHint: false },

  async execute(args, { sessions }) {
    if (args.action === 'list') return { sessions: sessions.all().flatMap(summarise) }
    if (!args.job_id) throw new UsageError(`${args.action} needs a job_id`)
    const session = sessions.find(args.job_id)
    if (args.action === 'peek') {
      const screen = session.terminal.fullScreen && !session.exit ? screenOf(session) : undefined
      const size = pageBytes(
        sessions.settings,
        screen === undefined ? (args.max_output_tokens ?? PEEK_TOKENS) : PEEK_TOKENS,
      )
      return { sessions: summarise(session), output: session.log.tail(size), screen }
    }
    if (args.action === 'resize') resize(session, args)
    else {
      await session.kill()
      session.emit('seen')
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
  const { id, label, run, terminal, sandbox } = session
  if (!id) return []
  const status = session.shell?.state === 'idle' ? 'idle' : statusOf(session)
  return [
    {
      job_id: id,
      label,
      status,
      recipe: run && !run.reported ? run.run.status : undefined,
      exit_code: session.exit?.code,
      signal: session.exit?.signal,
      unread_bytes: session.log.unreadBytes,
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

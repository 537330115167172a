import { clip } from '../sessions/clip.js'
import type { Session } from '../sessions/session.js'
import type { Settings } from '../sessions/settings.js'
import { patternOf, statusOf } from '../sessions/wait.js'
import { UsageError } from '../terminal/errors.js'
import { readFullScreen } from './read-screen.js'
import { counted, joinLines, marker, section } from './results/text.js'
import { limitsOf, pageBytes } from './results/trim.js'
import {
  FLAG,
  HIGHLIGHTS,
  INTEGER,
  listOf,
  NUMBER,
  object,
  oneOf,
  SANDBOX,
  TEXT,
  text,
  type ValueOf,
} from './schemas.js'
import { showScreenshot } from './screenshot.js'
import { searchLog } from './search/search.js'
import type { Tool } from './types.js'

const ARGUMENTS = object(
  {
    action: oneOf('list', 'peek', 'search', 'screenshot', 'resize', 'close'),
    job_id: TEXT,
    pattern: text('Regex, for search.'),
    context: INTEGER,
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

const RESULT = object(
  {
    sessions: listOf(SUMMARY),
    output: TEXT,
    screen: TEXT,
    highlights: HIGHLIGHTS,
    screen_text: TEXT,
    /** The screenshot, where the host takes no image. */
    image_path: TEXT,
    /** The text leaves out this many of the first `sessions`, which finished long ago. */
    older_finished: INTEGER,
    matches: INTEGER,
    truncated: FLAG,
    unsearched_bytes: INTEGER,
  },
  'sessions',
)

type Args = ValueOf<typeof ARGUMENTS>
type Result = ValueOf<typeof RESULT>
type Summary = ValueOf<typeof SUMMARY>

const PEEK_TOKENS = 1000

export const manageSession: Tool<Args, Result> = {
  name: 'manage_session',
  description:
    'Your terminals: list, peek at the end of the output, search all of it, screenshot, resize, or close (ends it).',
  inputSchema: ARGUMENTS,
  outputSchema: RESULT,
  annotations: { title: 'Manage terminals', readOnlyHint: false, destructiveHint: true, openWorldHint: false },

  async execute(args, call) {
    const { sessions, signal } = call
    if (args.action === 'list') {
      const { worthListing, older } = sessions.recent()
      return { sessions: [...older, ...worthListing].flatMap(summarise), older_finished: older.length || undefined }
    }
    if (!args.job_id) throw new UsageError(`${args.action} needs a job_id`)
    const session = sessions.find(args.job_id)
    if (args.action === 'peek') return peek(session, args, sessions.settings)
    if (args.action === 'search') return search(session, args, sessions.settings, signal)
    if (args.action === 'screenshot') {
      return { image_path: await showScreenshot(session, call), sessions: summarise(session) }
    }
    if (args.action === 'resize') resize(session.front, args)
    else {
      await session.kill()
      session.reader.emit('seen')
    }
    return { sessions: summarise(session) }
  },

  render: ({
    sessions,
    output,
    screen,
    screen_text,
    image_path,
    older_finished,
    matches,
    truncated,
    unsearched_bytes: unsearched,
  }) =>
    joinLines(
      matches !== undefined && `Found ${counted(matches, 'matching line')}.`,
      ...sessions.slice(older_finished).map(renderSummary),
      marker('older finished terminals', older_finished),
      output,
      screen_text ?? section('screen', screen),
      marker('screenshot', image_path),
      truncated && marker('truncated', 'not all lines fit; narrow the pattern or raise max_output_tokens'),
      unsearched !== undefined && marker('not searched', `${unsearched} bytes of output are no longer kept`),
    ) || '(no terminals)',
}

function peek(session: Session, args: Args, settings: Settings): Result {
  const { shown } = session
  const showsScreen = shown.terminal.fullScreen && !shown.exit
  const maxBytes = limitsOf(settings).screen
  const screen = showsScreen ? clip(shown.screen(), maxBytes) : undefined
  const full = readFullScreen(shown, { maxBytes })
  const size = pageBytes(settings, showsScreen ? PEEK_TOKENS : (args.max_output_tokens ?? PEEK_TOKENS), screen)
  return {
    sessions: summarise(session),
    output: shown.markers.hide(shown.reader.log.tail(size)),
    screen,
    ...full?.fields,
  }
}

async function search(session: Session, args: Args, settings: Settings, signal?: AbortSignal): Promise<Result> {
  const pattern = patternOf(args.pattern)
  if (!pattern) throw new UsageError('search needs a pattern')
  const options = { context: args.context ?? 0, maxBytes: pageBytes(settings, args.max_output_tokens), signal }
  const { output, matches, truncated, unsearchedBytes } = await searchLog(session.shown.reader.log, pattern, options)
  return {
    sessions: summarise(session),
    output: session.markers.rename(output, ''),
    matches,
    truncated: truncated || undefined,
    unsearched_bytes: unsearchedBytes || undefined,
  }
}

function resize({ terminal, id, hasProgram }: Session, { rows, cols }: Args): void {
  if (rows === undefined && cols === undefined) throw new UsageError('resize needs rows or cols')
  if (terminal.exit) throw new UsageError(`${id} has ended, so it cannot be resized`)
  if (!hasProgram) throw new UsageError(`${id} only runs other recipes, so it has no size`)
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
      exit_code: session.hasProgram ? session.exit?.code : undefined,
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

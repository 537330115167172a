import type { RunResult } from '../../engine/run/types.js'
import type { Session, SessionRun } from '../../sessions/session.js'
import type { Sessions } from '../../sessions/sessions.js'
import { tailStart } from '../../terminal/output-log/bytes.js'
import type { Terminal } from '../../terminal/types.js'
import { FLAG, INTEGER, RESULT_FIELDS, TEXT } from '../schemas.js'
import type { ObjectSchema, SandboxReport } from '../types.js'
import { fitCaptures } from './fit-captures.js'
import { clip, joinLines, LARGEST_PAGE, pageBytes } from './text.js'

export interface RecipeResult extends Omit<RunResult, 'hint' | 'message' | 'screen' | 'prompt'> {
  hint?: string | undefined
  message?: string | undefined
  screen?: string | undefined
  prompt?: string | undefined
  job_id?: string | undefined
  /** Captures that the caller has from an earlier result, or gave as its answer. The text leaves them out. */
  known_captures?: string[] | undefined
  /** The question is the one that the caller has just answered. */
  repeated?: true | undefined
  truncated?: true
  spill_path?: string | undefined
  tty?: false | undefined
  sandbox?: SandboxReport | undefined
}

const TEXTS = { type: 'array', items: TEXT } as const

export const RECIPE_RESULT: ObjectSchema = {
  type: 'object',
  properties: {
    status: { type: 'string', enum: ['completed', 'running', 'yielded', 'failed'] },
    reason: TEXT,
    message: TEXT,
    captures: { type: 'object' },
    step: { type: 'object', properties: { id: TEXT, line: INTEGER, file: TEXT }, required: ['id', 'line'] },
    known_captures: TEXTS,
    repeated: FLAG,
    awaited: TEXTS,
    choices: TEXTS,
    ...RESULT_FIELDS,
  },
  required: ['status', 'captures', 'output', 'wall_time_seconds'],
}

// With a page for output and captures, these keep a result under the host's limit.
const LONGEST_MESSAGE = 4000
export const LONGEST_LINE = 1000

export function reportRun(session: Session, state: SessionRun, sessions: Sessions, maxTokens?: number): RecipeResult {
  const { terminal } = session
  const result = state.run.result()
  const { status } = result
  const over = status === 'completed' || status === 'failed'
  const screen = result.screen && clip(result.screen, LARGEST_PAGE / 4)
  const size = Math.min(pageBytes(sessions.settings, maxTokens), LARGEST_PAGE - Buffer.byteLength(screen ?? ''))
  const bytes = Buffer.from(
    status === 'completed' && state.bundled ? sinceLastInput(result.output, terminal) : result.output,
  )
  const output = bytes.toString('utf8', tailStart(bytes, Math.ceil(size / 2)))
  const fitted = fitCaptures(result.captures, size - Buffer.byteLength(output), session)
  const question = result.reason === 'asked' ? result.message : undefined
  const repeated = question !== undefined && question === state.question && state.answer !== undefined
  state.question = question
  const known = noteCaptures(state, fitted.captures)
  const mentionDraft = over && !state.reported && session.journal.canRepair
  const open = !over || !terminal.exit
  if (open || mentionDraft || fitted.truncated) sessions.identify(session)
  const stuck = status === 'failed' || status === 'yielded'
  const hints = [
    result.hint && clip(result.hint, LONGEST_LINE),
    stuck &&
      !result.hint?.includes('sandbox_permissions') &&
      session.confinement?.explain(joinLines(result.message, result.output), terminal.exit),
    ...session.remarks.splice(0),
    mentionDraft &&
      `This run needed help: ${sessions.names.draft_recipe} with job_id ${session.id} gives the recipe with the missing case added.`,
  ]

  // A run that goes on leaves its output to be paged; one that has stopped has said what matters in it.
  if (state.coversOutput && !state.reported && status !== 'running') session.log.skip()
  state.reported = over
  state.pauseShown = status === 'yielded'
  session.shownUpTo = terminal.transcript.end
  session.emit('seen')
  if (!session.id) sessions.free(session)
  return {
    ...result,
    ...fitted,
    known_captures: known.length > 0 ? known : undefined,
    repeated: repeated || undefined,
    output,
    screen,
    message: result.message && clip(result.message, LONGEST_MESSAGE),
    prompt: result.prompt && clip(result.prompt, LONGEST_LINE),
    hint: hints.filter(Boolean).join(' ') || undefined,
    job_id: open ? session.id : undefined,
    tty: terminal.tty && undefined,
    sandbox: session.sandbox,
  }
}

/** Drops the lines that hold questions and the recipe's answers to them. */
function sinceLastInput(output: string, { transcript, lastInput }: Terminal): string {
  const lines = transcript.slice(lastInput.offset).split('\n').length
  return output.split('\n').slice(-lines).join('\n')
}

/** Returns the names whose values are no news. Asking again for a final result gives all of it. */
function noteCaptures(state: SessionRun, captures: RunResult['captures']): string[] {
  const { shown, answer, reported } = state
  const entries = Object.entries(captures).map(([name, value]) => [name, JSON.stringify(value)] as const)
  const known = entries.filter(([name, value]) => value === shown.get(name) || value === JSON.stringify(answer))
  state.shown = new Map(entries)
  state.answer = undefined
  return reported ? [] : known.map(([name]) => name)
}

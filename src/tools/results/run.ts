import type { Capture, RunResult } from '../../engine/run/types.js'
import { tailStart } from '../../terminal/output-log-bytes.js'
import { INTEGER, RESULT_FIELDS, TEXT } from '../schemas.js'
import type { Session, SessionRun } from '../sessions/session.js'
import type { Sessions } from '../sessions/sessions.js'
import type { ObjectSchema, SandboxReport, ToolNames } from '../types.js'
import { fitCaptures } from './fit-captures.js'
import { clip, endMarkers, joinLines, LARGEST_PAGE, marker, pageBytes, promptMarker, section } from './text.js'

export interface RecipeResult extends Omit<RunResult, 'hint' | 'message' | 'screen' | 'prompt'> {
  hint?: string | undefined
  message?: string | undefined
  screen?: string | undefined
  prompt?: string | undefined
  job_id?: string | undefined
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
    awaited: TEXTS,
    choices: TEXTS,
    ...RESULT_FIELDS,
  },
  required: ['status', 'captures', 'output', 'wall_time_seconds'],
}

// With a page for output and captures, these keep a result under the host's limit.
const LONGEST_MESSAGE = 4000
const LONGEST_LINE = 1000

export function reportRun(session: Session, state: SessionRun, sessions: Sessions, maxTokens?: number): RecipeResult {
  const { terminal } = session
  const result = state.run.result()
  const { status } = result
  const over = status === 'completed' || status === 'failed'
  const screen = result.screen && clip(result.screen, LARGEST_PAGE / 4)
  const size = Math.min(pageBytes(sessions.settings, maxTokens), LARGEST_PAGE - Buffer.byteLength(screen ?? ''))
  const bytes = Buffer.from(result.output)
  const output = bytes.toString('utf8', tailStart(bytes, Math.ceil(size / 2)))
  const fitted = fitCaptures(result.captures, size - Buffer.byteLength(output), session)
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

export function renderRun(result: RecipeResult, names: ToolNames): string {
  const { status, reason, step, screen } = result
  const captures = Object.entries(result.captures).flatMap(([name, value]) => renderCapture(name, value))
  // A recipe that captures has already picked out what is worth reading.
  const output = status === 'completed' && captures.length > 0 ? '' : result.output
  const where = step && `${step.id} (${step.file ? `${step.file} ` : ''}line ${step.line})`
  return joinLines(
    output,
    section('screen', screen),
    ...captures,
    result.truncated &&
      marker('captures cut', result.spill_path ? `whole in ${result.spill_path}` : 'too long to keep'),
    result.message,
    status !== 'completed' && marker('step', where),
    marker('awaited', result.awaited && clip(result.awaited.join(' | '), LONGEST_LINE)),
    promptMarker(result, output),
    marker('choices', result.choices && clip(result.choices.join(' | '), LONGEST_LINE)),
    result.hint && `Hint: ${result.hint}`,
    describeNext(result, names),
    marker('reason', reason),
    endMarkers(status, result),
  )
}

function renderCapture(name: string, value: Capture | null): string[] {
  if (Array.isArray(value)) return value.flatMap((entry, index) => renderCapture(`${name}[${index}]`, entry))
  if (value === null) return [`${name}: (unset)`]
  return [`${name}:${value.includes('\n') ? '\n' : ' '}${value}`]
}

function describeNext({ status, reason, job_id }: RecipeResult, names: ToolNames): string | undefined {
  const { run_recipe: resume, write_stdin: type, manage_session: manage } = names
  if (status === 'running') return `The run goes on. Wait for it: ${resume} with job_id.`
  if (status === 'failed') return job_id && `The program is still open: use ${type}, or close it with ${manage}.`
  if (status === 'completed') return undefined
  switch (reason) {
    case 'asked':
      return `Next: ${resume} with job_id, and answer if it asks for one.`
    case 'unexpected_prompt':
      return `Next: ${resume} with job_id and answer (typed with Enter). Or use ${type}, then resume with job_id alone.`
    case 'timeout':
      return `Next: ${resume} with job_id waits again, and with goto jumps to a step. Or use ${type}, or close it with ${manage}.`
    case 'echo_on':
      return `The secret was not typed. Next: use ${type} to reach the password prompt, then ${resume} with job_id.`
    default:
      return `Next: ${resume} with job_id resumes.`
  }
}

import type { ToolNames } from '../../sessions/host.js'
import { FLAG, INTEGER, object, oneOf, RESULT_FIELDS, TEXT, TEXTS, type ValueOf } from '../schemas.js'
import { beforeScreen, withoutFrames } from './frames.js'
import { argumentFor, questionLine } from './question.js'
import { counted, endMarkers, joinLines, marker, promptMarker, section } from './text.js'
import { trimLine } from './trim.js'

const FIELDS = {
  ...RESULT_FIELDS,
  unread_bytes: INTEGER,
  tail: TEXT,
  dropped_bytes: INTEGER,
  error_lines: TEXTS,
  label: TEXT,
  answered: TEXTS,
  unused_answers: TEXTS,
  /** The screen shows only what the caller has read, so the text leaves it out. */
  known_screen: FLAG,
}
const STATUS = oneOf('exited', 'running', 'waiting')

export const COMMAND_RESULT = object({ status: STATUS, ...FIELDS }, 'status', 'output', 'wall_time_seconds')

export type CommandResult = ValueOf<typeof COMMAND_RESULT>

export function renderCommand(result: CommandResult, names: ToolNames): string {
  const { status, truncated, hint } = result
  return joinLines(
    `${result.answered ? `Gave ${counted(result.answered.length, 'answer')}. ` : ''}${leadOf(result)}`,
    renderOutput(result, names) || '(no new output)',
    result.screen !== undefined && !result.question && promptMarker(result, ''),
    marker('unused answers', result.unused_answers && trimLine(result.unused_answers.join(' | '))),
    hint,
    result.unused_answers && status !== 'exited' && 'Unused answers are not kept: give them again in the next call.',
    !hint && !truncated && status === 'waiting' && `Answer with ${names.write_stdin}${argumentFor(result.question)}.`,
    !hint && !truncated && status === 'running' && `Wait with ${names.write_stdin} (wait_for, yield_time_ms).`,
    endMarkers(status, result),
  )
}

/** What is running, asked or wrong. */
function leadOf({ status, label, exit_code, signal, prompt, screen, question }: CommandResult): string {
  if (question) return questionLine(question)
  if (status === 'running') return `Still running: ${label}`
  if (status === 'waiting')
    return prompt?.trim() && screen === undefined ? `Asks: ${prompt.trim()}` : `Waiting for input: ${label}`
  return signal ? `Killed by ${signal}.` : `Exited with code ${exit_code}.`
}

/** For the host's `job_output`, which adds a status of its own. It knows nothing of a kept shell's commands. */
export function renderJobOutput(result: CommandResult, names: ToolNames, shellLives: boolean): string {
  const prompt = result.question?.options
    ? questionLine(result.question)
    : promptMarker(result, result.tail ?? result.output)
  return joinLines(
    renderOutput(result, names),
    prompt,
    result.hint,
    shellLives && marker('exit code', result.exit_code),
  )
}

function renderOutput(result: CommandResult, names: ToolNames): string {
  const { dropped_bytes: dropped } = result
  const screen = result.known_screen ? undefined : result.screen
  // Only at a dialog is the screen sure to repeat the output. Elsewhere a line may have been printed twice.
  const atDialog = screen !== undefined && result.question?.buttons !== undefined
  const output = atDialog && !result.truncated ? beforeScreen(result.output, screen) : result.output
  return joinLines(
    atDialog || result.answered ? withoutFrames(output) : output,
    result.truncated &&
      marker('truncated', `${result.unread_bytes} bytes unread; ${names.write_stdin} gives the next page`),
    section('errors in the unread part', result.error_lines?.join('\n')),
    section('the output ends with', result.tail),
    marker('spill file', result.spill_path),
    dropped !== undefined && marker('dropped', `${dropped} bytes of output were lost`),
    section('screen', screen),
  )
}

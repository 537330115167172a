import type { ToolNames } from '../../sessions/host.js'
import { INTEGER, object, oneOf, RESULT_FIELDS, TEXT, type ValueOf } from '../schemas.js'
import { endMarkers, joinLines, marker, promptMarker, section } from './text.js'

const FIELDS = { ...RESULT_FIELDS, unread_bytes: INTEGER, tail: TEXT, dropped_bytes: INTEGER }
const STATUS = oneOf('exited', 'running', 'waiting')

export const COMMAND_RESULT = object({ status: STATUS, ...FIELDS }, 'status', 'output', 'wall_time_seconds')

export type CommandResult = ValueOf<typeof COMMAND_RESULT>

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

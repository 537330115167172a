import { captureText } from '../../channel/match/excerpt.js'
import type { Match } from '../../channel/match/types.js'
import { MAX_CAPTURE_CHARS, MAX_RETAINED_CHARS } from '../../terminal/limits.js'
import { isInside, type PlannedStep } from '../plan/plan.js'
import type { Value } from '../recipe/types.js'
import type { Context } from './context.js'
import type { RunData } from './data.js'
import { Failure } from './stops.js'

/** Goes before a capture whose start was lost, so that nobody takes it for the whole. */
export const CUT_MARK = '[earlier output was over the limit]\n'

export const TOO_LONG_A_MATCH =
  'The match is too long for a regex, so its groups would be cut. Take the text with `capture`, or have it written to a file.'

/** Keeps the output from `from` to the match, where the step has a `capture`. */
export function keepOutput(planned: PlannedStep, from: number, match: Match | undefined, context: Context): void {
  const name = planned.step.capture
  if (name === undefined) return
  const { terminal, position } = context.channel
  const { start, end } = terminal.transcript
  // A handler may fire during any wait, so no output is held for it, and it gets the last of what there is.
  const lost = from < start && planned.role !== 'handler'
  const onScreen = terminal.fullScreen && match?.screen !== undefined
  const span = [Math.max(from, start), match?.start ?? end] as const
  const text = onScreen ? terminal.screen().text : lost ? '' : captureText(terminal, span, position.hidden)
  if ((lost && !onScreen) || text.length > MAX_CAPTURE_CHARS) {
    throw new Failure(
      'limit',
      `The capture "${name}" is over the limit of ${MAX_CAPTURE_CHARS} characters. Have the program write to a file.`,
    )
  }
  if (context.secretOutput.takesSecretOutput(planned)) terminal.secrets.add(text)
  const isCut = from < start && !onScreen && !context.data.flagOf(planned, 'secret')
  keepValue(planned, name, isCut ? CUT_MARK + text : text, context)
}

export function keepValue(
  planned: PlannedStep,
  name: string,
  text: string,
  { data, channel, secretOutput }: Context,
  secret = data.flagOf(planned, 'secret'),
): void {
  const { owner, step, role, parent } = planned
  const names = data.namesOf(owner)
  const appends = step.append ?? (role === 'case' && parent?.step.append)
  if (appends || isInside(planned, 'loop')) countInLists(text.length + 1, data)
  let value: Value = text
  if (appends) {
    const old = names.captures.get(name)?.value
    const list: Value[] = Array.isArray(old) ? old : old === undefined ? [] : [old]
    list.push(text)
    value = list
  }
  if (secret) channel.terminal.secrets.add(text)
  secretOutput.noteCapture(planned)
  names.set(name, { value, secret })
}

/** Fails the run if its lists of captures have no room for this many more characters. */
export function countInLists(chars: number, data: RunData): void {
  if (data.capturedChars + chars > MAX_RETAINED_CHARS) {
    throw new Failure('limit', `The lists of captures are over the limit of ${MAX_RETAINED_CHARS} characters.`)
  }
  data.capturedChars += chars
}

import { captureText } from '../../channel/match/excerpt.js'
import type { Match } from '../../channel/match/types.js'
import { MAX_CAPTURE_CHARS, MAX_RETAINED_CHARS } from '../../terminal/limits.js'
import type { Value } from '../recipe/types.js'
import { Failure } from './failure.js'
import type { Site } from './site.js'
import type { Context } from './state.js'

/** Keeps the output from `from` to the match, where the step has a `capture`. */
export function keepOutput(site: Site, from: number, match: Match | undefined, context: Context): void {
  const name = site.step.capture
  if (name === undefined) return
  const { terminal, position } = context
  const { start, end } = terminal.transcript
  // A handler may fire during any wait, so no output is held for it, and it gets the last of what there is.
  const lost = from < start && site.role !== 'handler'
  const onScreen = terminal.fullScreen && match?.screen !== undefined
  const span = [Math.max(from, start), match?.start ?? end] as const
  const text = onScreen ? terminal.screen().text : lost ? '' : captureText(terminal, span, position.hidden)
  if ((lost && !onScreen) || text.length > MAX_CAPTURE_CHARS) {
    throw new Failure(
      'limit',
      `The capture "${name}" is over the limit of ${MAX_CAPTURE_CHARS} characters. Have the program write to a file.`,
    )
  }
  keepValue(site, name, text, context)
}

export function keepValue(site: Site, name: string, text: string, context: Context): void {
  const { frame, step, role, parent } = site
  const appends = step.append ?? (role === 'case' && parent?.step.append)
  if (appends || isInLoop(site)) context.capturedChars += text.length + 1
  if (context.capturedChars > MAX_RETAINED_CHARS) {
    throw new Failure('limit', `The lists of captures are over the limit of ${MAX_RETAINED_CHARS} characters.`)
  }
  let value: Value = text
  if (appends) {
    const old = frame.captures.get(name)?.value
    const list: Value[] = Array.isArray(old) ? old : old === undefined ? [] : [old]
    list.push(text)
    value = list
  }
  frame.set(name, { value, secret: false })
}

function isInLoop({ role, parent }: Site): boolean {
  return role === 'loop' || (parent !== undefined && isInLoop(parent))
}

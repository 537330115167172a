import type { Channel } from '../../channel/channel.js'
import { lineStartBefore } from '../../channel/match/excerpt.js'
import { render } from '../../terminal/rendering.js'
import type { Secrets } from '../../terminal/secrets.js'
import type { Terminal } from '../../terminal/types.js'
import type { Value } from '../recipe/types.js'
import type { Captures } from './names.js'
import type { Capture, RunResult } from './types.js'

const TAILS = { short: { lines: 10, chars: 1000 }, long: { lines: 100, chars: 8000 } }

// Redrawn text shrinks, so far more is rendered than is shown.
const RENDERED_CHARS = 64 * 1024

/** The end of the output between two offsets. It starts with a whole line, since half a prompt says little. */
export function outputOf(terminal: Terminal, from: number, to: number, length: keyof typeof TAILS): string {
  if (to <= from) return ''
  const { transcript, secrets, size } = terminal
  const rendered = (start: number, end: number): string =>
    render(
      Array.from(transcript.pieces(start, end), ([piece]) => piece),
      size,
    )
  const start = lineStartBefore(terminal, Math.max(from, to - RENDERED_CHARS, transcript.start))
  // A secret may begin before the part that is shown.
  const reach = 2 * Math.max(0, ...secrets.values.map((value) => value.length))
  const lead = reach > 0 ? transcript.slice(start - reach, start) : ''
  const text = withoutSecretStart(secrets.mask(lead + rendered(start, to), lead.length), terminal)
  const { lines, chars } = TAILS[length]
  const tail = text.slice(-chars).toWellFormed().split('\n')
  if (text.length > chars && tail.length > 2) tail.shift()
  return tail
    .slice(-lines - 1)
    .join('\n')
    .replace(/^\n+/, '')
}

/** What the program shows, for a run that has stopped before its end. */
export function viewOf({ terminal, exit }: Channel, withScreen: boolean): Pick<RunResult, 'prompt' | 'screen'> {
  const prompt = exit ? '' : withoutSecretStart(terminal.prompt(), terminal)
  const screen = withScreen || terminal.fullScreen ? withoutSecretStart(terminal.screen().masked, terminal) : ''
  return { ...(prompt && { prompt }), ...(screen && { screen }) }
}

export function capturesFor(captures: Captures, secrets: Secrets): Record<string, Capture> {
  const show = (value: Value): Capture =>
    typeof value === 'string'
      ? secrets.mask(value)
      : [...value.values()].map((each) => (each === null ? null : show(each)))
  return Object.fromEntries(Array.from(captures, ([name, { value }]) => [name, show(value)]))
}

/** The program may be in the middle of printing a secret. */
function withoutSecretStart(text: string, { secrets, exit }: Terminal): string {
  const stream = secrets.stream()
  return stream.push(text) + (exit ? stream.end() : stream.flush())
}

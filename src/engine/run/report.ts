import type { Channel } from '../../channel/channel.js'
import { lineStartBefore } from '../../channel/match/excerpt.js'
import { readQuestion } from '../../dialogue/question.js'
import { render } from '../../terminal/rendering.js'
import { MASK, type Secrets } from '../../terminal/secrets.js'
import type { Terminal } from '../../terminal/types.js'
import type { Value } from '../recipe/types.js'
import { spellControls } from '../recipe/wording.js'
import type { Captures } from './names.js'
import type { Capture, RunResult } from './types.js'

const TAILS = { short: { lines: 10, chars: 1000 }, long: { lines: 100, chars: 8000 } }

// Redrawn text shrinks, so far more is rendered than is shown.
const RENDERED_CHARS = 64 * 1024

export type Output = Pick<RunResult, 'output' | 'output_truncated'>
export type View = Pick<RunResult, 'prompt' | 'question' | 'screen'>

/** The end of the output between two offsets. It starts with a whole line, since half a prompt says little. */
export function outputOf(terminal: Terminal, from: number, to: number, length: keyof typeof TAILS): Output {
  if (to <= from) return { output: '' }
  const { transcript, secrets, size } = terminal
  const start = lineStartBefore(terminal, Math.max(from, to - RENDERED_CHARS, transcript.start))
  const pieces = terminal.shown.pieces(start, to)
  // A secret may begin before the part that is shown.
  const lead = secrets.reach > 0 ? transcript.slice(start - secrets.reach, start) : ''
  const text = masked(lead + render(pieces, size), terminal, lead.length).replace(/^\n+/, '')
  const { lines, chars } = TAILS[length]
  const tail = text.slice(-chars).toWellFormed().split('\n')
  if (text.length > chars && tail.length > 2) tail.shift()
  const output = tail
    .slice(-lines - 1)
    .join('\n')
    .replace(/^\n+/, '')
  return { output, ...((start > from || output.length < text.length) && { output_truncated: true }) }
}

/** What the program shows, for a run that has stopped before its end. */
export function viewOf({ terminal, exit }: Channel, withScreen: boolean): View {
  const prompt = exit ? '' : masked(terminal.shown.mask(terminal.prompt()), terminal)
  const question = !exit && terminal.readiness().sign ? readQuestion(terminal) : undefined
  const screen = withScreen || terminal.fullScreen ? masked(terminal.screen().masked, terminal) : ''
  return { ...(prompt && { prompt }), ...(question && { question }), ...(screen && { screen }) }
}

/** A sentence that says what the program is waiting at, with a space before it. Empty if it shows nothing of the kind. */
export function quoteQuestion(terminal: Terminal): string {
  const { transcript, shown } = terminal
  const waits = !terminal.exit && terminal.readiness().sign !== undefined
  // Where the sign is missing, a line that was left unfinished may still be a question.
  if (terminal.exit || (!waits && !transcript.slice(transcript.lineStart).trim())) return ''
  const question = waits ? readQuestion(terminal)?.text : undefined
  const line = masked(shown.mask(terminal.prompt()), terminal).trim()
  const text = spellControls(question && !line.includes(question) ? question : line)
  if (!text) return waits ? ' The program was waiting for input.' : ''
  return question ? ` The program was asking: ${text}` : ` Its last line was: ${text}`
}

export function capturesFor(captures: Captures, secrets: Secrets): Pick<RunResult, 'captures' | 'masked'> {
  const changed = new Set<string>()
  const entries = Array.from(captures, ([name, binding]) => {
    const show = (value: Value): Capture => {
      if (typeof value !== 'string') return [...value.values()].map((each) => (each === null ? null : show(each)))
      const shown = binding.secret && value ? MASK : secrets.mask(value)
      if (shown !== value) changed.add(name)
      return shown
    }
    return [name, show(binding.value)]
  })
  return { captures: Object.fromEntries(entries), ...(changed.size > 0 && { masked: [...changed] }) }
}

/** A live program may be in the middle of printing a secret. */
function masked(text: string, { secrets, exit }: Terminal, from = 0): string {
  return exit ? secrets.mask(text, from) : secrets.maskSoFar(text, from)
}

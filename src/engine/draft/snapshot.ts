import type { Terminal } from '../../terminal/types.js'
import { movesOffLine } from './secrecy.js'
import { isQuestion, stableFragments } from './stable-text.js'
import type { Snapshot } from './types.js'

/** Enough for a question above a long menu. */
const SNAPSHOT_CHARACTERS = 2048
/** A key changes the row that is typed on, and perhaps a preview or a ruler. */
const ROWS_A_KEY_CHANGES = 2
/** Shorter than anybody takes to read a menu. */
const AT_REST_MS = 30

/** What the program has shown since the last input. `withScreen` asks for the screen of any program. */
export function look(terminal: Terminal, withScreen: boolean, mask = (text: string) => text): Snapshot {
  const { transcript, fullScreen } = terminal
  const from = freshFrom(terminal)
  const lines = mask(transcript.slice(from)).split('\n')
  // The first line has lost its start, and perhaps the start of a secret.
  if (from > terminal.lastInput.offset && lines.length > 1) lines.shift()
  const prompt = lines.pop() ?? ''
  if (!withScreen && !fullScreen) return { lines, prompt }
  const { masked, selection } = terminal.screen()
  // A selection that is still moving would be waited for in vain. The terminal's own `settled` is false during input.
  const { wait, quietMs } = terminal.readiness()
  const settled = wait === 'strong' || (wait !== 'busy' && quietMs >= AT_REST_MS) ? mask(selection) : undefined
  return { lines, prompt, screen: { text: mask(masked), full: fullScreen, selection: settled } }
}

export function maskSnapshot({ lines, prompt, screen }: Snapshot, mask: (text: string) => string): Snapshot {
  const selection = screen?.selection && mask(screen.selection)
  return {
    lines: lines.map(mask),
    prompt: mask(prompt),
    ...(screen && { screen: { ...screen, text: mask(screen.text), selection } }),
  }
}

/** Whether the last key brought a new question, rather than an echo or a repainted line. */
export function hasMovedOn(terminal: Terminal, screenAtLineStart: string): boolean {
  const pieces = [...terminal.transcript.pieces(freshFrom(terminal))]
  if (terminal.fullScreen || pieces.some(([piece]) => movesOffLine(piece))) {
    const rows = new Set(screenAtLineStart.split('\n'))
    const changed = terminal.screen().masked.split('\n')
    return changed.filter((row) => !rows.has(row)).length > ROWS_A_KEY_CHANGES
  }
  // The carriage return with which a line editor wraps is a new line only to patterns.
  if (pieces.some(([piece]) => typeof piece === 'string' && piece.includes('\n'))) return true
  const { prompt } = look(terminal, false)
  const [words] = stableFragments(prompt)
  return isQuestion(prompt) && words !== undefined && !screenAtLineStart.includes(words.slice(0, 4))
}

function freshFrom({ transcript, lastInput }: Terminal): number {
  return Math.max(lastInput.offset, transcript.end - SNAPSHOT_CHARACTERS, transcript.start)
}

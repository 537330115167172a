import { questionOf } from '../../../dialogue/question.js'
import { selectedRow } from '../../../dialogue/selection.js'
import { trackerOf } from '../../../dialogue/tracker/tracker.js'
import { DRAWN_MS } from '../../../terminal/input/pacer.js'
import type { Terminal } from '../../../terminal/types.js'
import { movesOffLine } from '../secrecy.js'
import { isQuestion, stableFragments } from '../stable-text.js'
import type { FormField, OpenQuestion, Snapshot } from '../types.js'

/** Enough for a question above a long menu. */
const SNAPSHOT_CHARACTERS = 2048
/** A key changes the row that is typed on, and perhaps a preview or a ruler. */
const ROWS_A_KEY_CHANGES = 2
/** A program that has printed nothing for a key after this long has nothing to print. */
const NO_REACTION_MS = 150

/** What the program has shown since the last input. `withScreen` asks for the screen of any program. */
export function look(terminal: Terminal, withScreen: boolean, mask = (text: string) => text): Snapshot {
  const { fullScreen } = terminal
  const seen: Snapshot = { ...freshOutput(terminal), question: openQuestion(terminal) }
  if (withScreen || fullScreen || seen.question?.options) {
    const selection = hasCaughtUp(terminal) ? selectedRow(terminal) : undefined
    seen.screen = { text: terminal.screen().masked, full: fullScreen, selection }
  }
  return maskSnapshot(seen, mask)
}

/** The question on the screen, with the secrets that the terminal knows masked. */
function openQuestion(terminal: Terminal): OpenQuestion | undefined {
  const { widget } = trackerOf(terminal).read()
  // Keys that fill in a form are kept as keys.
  if (!widget || widget.kind === 'form') return undefined
  // An editor's file may be large, and no draft needs it.
  const question = questionOf({ ...widget, file: undefined }, terminal)
  const { list, buttons, field } = widget
  const button = buttons?.labels[buttons.focus ?? -1]
  return {
    ...question,
    numbers: list?.options[0]?.number === undefined ? undefined : list.options.map(({ number }) => number ?? ''),
    row: question.options?.[list?.focus ?? -1],
    button: button && terminal.maskShown(button),
    onOtherButton: (list || field) && button !== undefined && buttons?.focus !== buttons?.accept,
    field: widget.kind === 'text' && field ? terminal.maskShown(field.value) : undefined,
  }
}

/** The field that the cursor is in, without what it holds. */
export function fieldAtCursor(terminal: Terminal, mask: (text: string) => string): FormField | undefined {
  const { prompt, row } = terminal.promptLine().view
  const [label] = hasCaughtUp(terminal) ? stableFragments(mask(prompt)) : []
  return label === undefined ? undefined : { label, row }
}

function freshOutput(terminal: Terminal): Pick<Snapshot, 'lines' | 'prompt'> {
  const from = freshFrom(terminal)
  const lines = terminal.shown.mask(terminal.transcript.slice(from)).split('\n')
  // The first line has lost its start, and perhaps the start of a secret.
  if (from > terminal.lastInput.offset && lines.length > 1) lines.shift()
  return { prompt: lines.pop() ?? '', lines }
}

export function maskSnapshot(snapshot: Snapshot, mask: (text: string) => string): Snapshot {
  return JSON.parse(JSON.stringify(snapshot), (key, value) =>
    typeof value === 'string' && key !== 'kind' ? mask(value) : value,
  )
}

/** Whether the screen shows the effect of the last key. */
export function hasCaughtUp(terminal: Terminal): boolean {
  const { wait, quietMs } = terminal.readiness()
  // A program that has drawn may run again for a moment, as for its garbage collector.
  const hasDrawn = terminal.transcript.end > terminal.lastInput.offset
  return wait !== 'busy' || quietMs >= (hasDrawn ? DRAWN_MS.quiet : NO_REACTION_MS)
}

/** Whether the last key brought a new question, rather than an echo or a repainted line. */
export function hasMovedOn(terminal: Terminal, screenAtLineStart: string): boolean {
  const pieces = [...terminal.transcript.pieces(freshFrom(terminal))]
  if (terminal.fullScreen || pieces.some(([piece]) => movesOffLine(piece))) {
    const rows = new Set(screenAtLineStart.split('\n'))
    const changed = terminal.screen().masked.split('\n')
    return changed.filter((row) => !rows.has(row)).length > ROWS_A_KEY_CHANGES
  }
  // Only a real newline counts. A line editor wraps a long line with a carriage return.
  if (pieces.some(([piece]) => typeof piece === 'string' && piece.includes('\n'))) return true
  const { prompt } = freshOutput(terminal)
  const [words] = stableFragments(prompt)
  return isQuestion(prompt) && words !== undefined && !screenAtLineStart.includes(words.slice(0, 4))
}

function freshFrom({ transcript, lastInput }: Terminal): number {
  return Math.max(lastInput.offset, transcript.end - SNAPSHOT_CHARACTERS, transcript.start)
}

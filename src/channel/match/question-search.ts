import type { Widget } from '../../dialogue/looks/look.js'
import { trackerOf } from '../../dialogue/tracker/tracker.js'
import type { Readiness, Terminal } from '../../terminal/types.js'
import type { Finder, Found } from './regex.js'
import type { Match, Target } from './types.js'

const LONGEST_QUESTION = 2000

/** The first question target that is satisfied now. `readiness` is left out once the program has ended. */
export function searchQuestion(
  terminal: Terminal,
  targets: readonly Target[],
  readiness: Readiness | undefined,
): Match | undefined {
  const tracker = trackerOf(terminal)
  const { widget } = readiness ? tracker.read() : {}
  const isOpen = widget && readiness && tracker.stateOf(widget, readiness) === 'open'
  const { end } = terminal.transcript
  const screen = `${terminal.lastInput.count}\n${widget?.text}`
  let best: { match: Match; table: object | undefined; length: number } | undefined
  for (const [index, target] of targets.entries()) {
    if (target.kind !== 'question' || screen === target.matchedScreen) continue
    if (best && (!best.table || best.table !== target.table)) break
    const found = widget && findIn(widget, target.finder, terminal)
    if (target.gone ? found : !found || !isOpen) continue
    const match = { target, index, start: end, end, groups: found?.groups ?? {}, screen }
    const length = found ? found.end - found.start : 0
    if (!best || length > best.length) best = { match, table: target.table, length }
  }
  return best?.match
}

/** A pattern may quote the question with its mark, its hint and the blank that follows, as they were printed. */
function findIn({ text, written, keys, field }: Widget, finder: Finder, terminal: Terminal): Found | undefined {
  const inText = finder.find(text) ?? finder.find(`${text} `)
  if (inText) return inText
  // Words that stand only in a default or in key help are not the question.
  const inWritten = finder.find(written) ?? finder.find(`${written} `)
  if (inWritten && (keys || inWritten.start < written.indexOf(text) + text.length)) return inWritten
  if (!field || field.style === 'drawn' || field.value) return undefined
  const { transcript, lastInput } = terminal
  const printed = transcript.slice(Math.max(lastInput.offset, transcript.end - LONGEST_QUESTION))
  const inPrinted = finder.find(printed)
  return inPrinted && inPrinted.end > printed.lastIndexOf('\n') + 1 ? inPrinted : undefined
}

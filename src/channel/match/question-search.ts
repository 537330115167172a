import { readForm } from '../../dialogue/question.js'
import type { OpenQuestion } from '../../dialogue/tracker/tracker.js'
import type { Form } from '../../dialogue/types.js'
import type { Readiness, Terminal } from '../../terminal/types.js'
import type { Finder, Found } from './regex.js'
import type { Match, Target } from './types.js'

const LONGEST_QUESTION = 2000

/** The first question target that is satisfied now. `readiness` is left out once the program has ended. */
export function searchQuestion(
  terminal: Terminal,
  question: OpenQuestion,
  targets: readonly Target[],
  readiness: Readiness | undefined,
): Match | undefined {
  const { form } = readiness ? readForm(terminal) : {}
  const isOpen = form && readiness && question.standingOf(form, readiness) === 'open'
  const { end } = terminal.transcript
  const screen = `${terminal.lastInput.count}\n${form?.text}`
  let best: { match: Match; table: object | undefined; length: number } | undefined
  for (const [index, target] of targets.entries()) {
    if (target.kind !== 'question' || screen === target.matchedScreen) continue
    if (best && (!best.table || best.table !== target.table)) break
    const found = form && findIn(form, target.finder, terminal)
    if (target.gone ? found : !found || !isOpen) continue
    const match = { target, index, start: end, end, groups: found?.groups ?? {}, screen }
    const length = found ? found.end - found.start : 0
    if (!best || length > best.length) best = { match, table: target.table, length }
  }
  return best?.match
}

/** A pattern may quote the question with its mark, its hint and the blank that follows, as they were printed. */
function findIn({ text, written, yesNo, field }: Form, finder: Finder, terminal: Terminal): Found | undefined {
  const inText = finder.find(text) ?? finder.find(`${text} `)
  if (inText) return inText
  // Words that stand only in a default or in key help are not the question.
  const inWritten = finder.find(written) ?? finder.find(`${written} `)
  if (inWritten && (yesNo || inWritten.start < written.indexOf(text) + text.length)) return inWritten
  if (!field?.bare || field.value) return undefined
  const { transcript, lastInput } = terminal
  const printed = transcript.slice(Math.max(lastInput.offset, transcript.end - LONGEST_QUESTION))
  const inPrinted = finder.find(printed)
  return inPrinted && inPrinted.end > printed.lastIndexOf('\n') + 1 ? inPrinted : undefined
}

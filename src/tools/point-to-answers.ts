// Hints at an open question where the usual advice, to type the answer, would mislead.
import { MAY_HOLD_REFUSED } from '../dialogue/outcome.js'
import { isCommandPrompt } from '../dialogue/tracker/identity.js'
import { trackerOf } from '../dialogue/tracker/tracker.js'
import type { Advice } from '../sessions/advice.js'
import { hasLeftOverFor } from '../sessions/left-over.js'
import type { Session } from '../sessions/session.js'

/** Text that is typed into a prefilled field joins what is there. Only an entry of `answers` clears it first. */
export function pointToReplacing(session: Session, advice: Advice): string | undefined {
  const tracker = trackerOf(session.terminal)
  const { widget, screen } = tracker.read()
  const held = tracker.heldPassword
  if (held === 'unseen') return `Do not type a password yet: ${MAY_HOLD_REFUSED}.`
  if (held) return 'The field already holds text. A secret replaces it, but other typing adds to it.'
  if (widget?.kind !== 'text' || !widget.text || screen.canonical || isCommandPrompt(widget)) return undefined
  if (![widget, ...(widget.parts?.widgets ?? [])].some(({ field }) => field?.value)) return undefined
  const replace = advice.replace(session.id, session.question()?.text ?? '')
  return `The field already holds text: Enter takes it, and typing adds to it. Replace it with ${replace}.`
}

/** A call that was cut off, or ran out of time, may have had the answer to this question. */
export function pointToLeftOver(session: Session, advice: Advice): string | undefined {
  const { widget } = trackerOf(session.terminal).read()
  if (!widget || !hasLeftOverFor(session, widget)) return undefined
  return `An answer that you gave earlier is for this question. Go on with ${advice.reuse(session.id)}.`
}

// The entries that a call's `answers` left unused, for `reuse_answers`.
import { fittingEntries } from '../dialogue/answers/choose-entry.js'
import type { DueEntries } from '../dialogue/answers/due-entries.js'
import type { AnswerEntry } from '../dialogue/answers/entry.js'
import type { Widget } from '../dialogue/looks/look.js'
import type { Session } from './session.js'

interface LeftOver {
  entries: readonly AnswerEntry[]
  due?: DueEntries<AnswerEntry> | undefined
}

const byCommand = new WeakMap<Session['origin'], LeftOver>()

export function keepLeftOver({ origin }: Session, leftOver: LeftOver): void {
  byCommand.set(origin, { due: byCommand.get(origin)?.due, ...leftOver })
}

/** Leaves out a kept entry whose question has been answered by hand. */
export function stillNeeded({ origin }: Session, entries: readonly AnswerEntry[]): AnswerEntry[] {
  const usedUp = byCommand.get(origin)?.due?.usedUp ?? []
  return entries.filter((entry) => !usedUp.includes(entry))
}

const leftOverOf = (session: Session) => stillNeeded(session, byCommand.get(session.origin)?.entries ?? [])

/** Adds the kept entries. Each new one takes the place of the first with its words, or of the one for its question. */
export function withLeftOver(session: Session, entries: readonly AnswerEntry[]): AnswerEntry[] {
  let due = byCommand.get(session.origin)?.due
  let kept = leftOverOf(session)
  for (const entry of entries) {
    const twins = kept.filter(({ question }) => question.toLowerCase() === entry.question.toLowerCase())
    const atStop = due?.replacedBy(entry)
    const replaced = entry.repeat ? twins : [...(atStop ?? twins.slice(0, 1)), ...twins.filter(({ repeat }) => repeat)]
    kept = kept.filter((old) => !replaced.includes(old))
    if (atStop) due = undefined
  }
  return [...entries, ...kept]
}

/** Whether one of the entries that are left from before is for this question. */
export const hasLeftOverFor = (session: Session, widget: Widget): boolean =>
  fittingEntries(widget, leftOverOf(session)).length > 0

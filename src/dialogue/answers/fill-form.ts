import { announce } from '../acts.js'
import { fillField, sendForm } from '../looks/form.js'
import type { Attempt, Goal, Widget } from '../looks/look.js'
import { Refused } from '../outcome.js'
import { trackerOf } from '../tracker/tracker.js'
import { lettersIn } from '../words/text.js'
import { chooseEntry, fittingEntries } from './choose-entry.js'
import { whyNoDefault } from './defaults.js'
import { type AnswerEntry, answerOf } from './entry.js'

export const fieldsOf = ({ kind, parts }: Widget): Widget[] => (kind === 'form' ? (parts?.widgets ?? []) : [])

/** Gives each field its entry, and sends the form once every field has had one, or may keep its default. */
export async function fillForm<Entry extends AnswerEntry>(
  attempt: Attempt,
  entries: readonly Entry[],
  defaults: boolean,
  onUsed: (entry: Entry) => void,
): Promise<void> {
  const fields = fieldsOf(attempt.asked)
  const chosen = entriesFor(fields, entries)
  const goals: Goal[] = []
  for (const [index, entry] of chosen.entries()) {
    if (!entry) continue
    const [field, answer, secret] = [fields[index] as Widget, answerOf(entry), entry.secret !== undefined]
    const goal = answer === '' ? undefined : await fillField(attempt, index, answer, secret)
    if (goal) goals.push(goal)
    announce(attempt.part(index, secret), field, goal?.given ?? field.preset ?? '', goal ? undefined : 'default')
    onUsed(entry)
  }
  const unused = entries.filter((entry) => !chosen.includes(entry))
  const keepsDefault = (field: Widget) => defaults && !whyNoDefault(field, unused, attempt.view.screen)
  const open = fields.filter((field, index) => !chosen[index] && !keepsDefault(field))
  if (open.length > 0) {
    const labels = open.map(({ text }) => `"${text}"`).join(', ')
    const ways = defaults ? 'Give one, or select a button' : 'Give one, add defaults, or select a button'
    throw new Refused('no_entry', `the form was not sent, since there is no entry for ${labels}. ${ways}`)
  }
  await attempt.confirm(await sendForm(attempt, goals))
  trackerOf(attempt.terminal).noteAnswered(attempt.asked)
}

/** All fields are in view, so an entry that is one field's whole label is kept from the others. */
function entriesFor<Entry extends AnswerEntry>(fields: readonly Widget[], entries: readonly Entry[]) {
  const names = (entry: Entry, { text }: Widget) =>
    lettersIn(entry.question).toLowerCase() === lettersIn(text).toLowerCase()
  const mayFill = (entry: Entry, field: Widget) => names(entry, field) || !fields.some((other) => names(entry, other))
  const chosen: (Entry | undefined)[] = []
  for (const field of fields) {
    const left = entries.filter((entry) => (entry.repeat || !chosen.includes(entry)) && mayFill(entry, field))
    chosen.push(chooseEntry(field, left))
  }
  for (const [index, field] of fields.entries()) {
    const used = chosen.flatMap((entry) => (entry && mayFill(entry, field) ? entry : []))
    const [shared] = chosen[index] ? [] : fittingEntries(field, used)
    if (!shared) continue
    const both = `"${fields[chosen.indexOf(shared)]?.text}" and "${field.text}"`
    throw new Refused('no_entry', `the entry "${shared.question}" fits both ${both}. Quote more of the label`)
  }
  return chosen
}

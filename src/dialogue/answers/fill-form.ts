import type { Terminal } from '../../terminal/types.js'
import { announce } from '../acts.js'
import { fillField, sendForm } from '../looks/form.js'
import type { Attempt, Goal, Widget } from '../looks/look.js'
import { Refused } from '../outcome.js'
import { isSameQuestion } from '../tracker/identity.js'
import { trackerOf } from '../tracker/tracker.js'
import { lettersIn } from '../words/text.js'
import { chooseEntry, fittingEntries } from './choose-entry.js'
import { whyNoDefault } from './defaults.js'
import { type AnswerEntry, answerOf } from './entry.js'

export const fieldsOf = ({ kind, parts }: Widget): Widget[] => (kind === 'form' ? (parts?.widgets ?? []) : [])

/** The fields that have had their entries in a form that was not sent. That holds until anybody else types. */
const halfFilled = new WeakMap<Terminal, { form: Widget; filled: readonly boolean[]; inputs: number }>()

function filledEarlier({ terminal, asked }: Attempt): readonly boolean[] {
  const earlier = halfFilled.get(terminal)
  return earlier?.inputs === terminal.lastInput.count && isSameQuestion(earlier.form, asked) ? earlier.filled : []
}

/** Gives each field its entry, and sends the form once every field has had one, or may keep its default. */
export async function fillForm<Entry extends AnswerEntry>(
  attempt: Attempt,
  entries: readonly Entry[],
  defaults: boolean,
  onUsed: (entry: Entry) => void,
): Promise<void> {
  const fields = fieldsOf(attempt.asked)
  const chosen = entriesFor(fields, entries)
  const earlier = filledEarlier(attempt)
  const filled = chosen.map((entry, index) => !!entry || !!earlier[index])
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
  const open = fields.filter((field, index) => !filled[index] && !keepsDefault(field))
  if (open.length > 0) {
    const { terminal, asked } = attempt
    halfFilled.set(terminal, { form: asked, filled, inputs: terminal.lastInput.count })
    const labels = open.map(({ text }) => `"${text}"`).join(', ')
    const others = [!defaults && 'add defaults', asked.buttons && 'select a button'].filter(Boolean)
    const ways = ['Give one', ...others].join(', or ')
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

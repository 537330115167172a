import { buttonFor, focusButton, moveFocus } from '../drive/move-focus.js'
import { soleLabel } from '../labels.js'
import { withAccept } from './dialog.js'
import type { Answer, Attempt, Goal, Look } from './look.js'
import { readParts } from './parts.js'

/** Several fields that are sent together. An answer presses a button, and `fillField` sets a field. */
export const form: Look = {
  read(screen) {
    const { heading, widgets = [], focus, buttons } = readParts(screen) ?? {}
    if (!heading || widgets.length < 2 || (focus === undefined && buttons?.focus === undefined)) return undefined
    return {
      ...heading,
      look: form,
      kind: 'form',
      evidence: 'frame',
      region: [0, Infinity],
      buttons,
      parts: { widgets, focus },
    }
  },

  drive: (attempt, answer) =>
    focusButton(
      attempt,
      buttonFor(attempt.asked.buttons ?? { labels: [], rows: [], focus: undefined }, soleLabel(answer)),
    ),
}

export async function fillField(attempt: Attempt, index: number, answer: Answer, secret: boolean): Promise<Goal> {
  await moveFocus(attempt, { part: index }, attempt.asked.parts?.widgets[index]?.text ?? '')
  const field = attempt.part(index, secret)
  return await field.asked.look.drive(field, answer)
}

/** What the gate must see before the form is sent: every field with its answer, and the focus where Enter sends. */
export async function sendForm(attempt: Attempt, fields: readonly Goal[]): Promise<Goal> {
  const { buttons, parts } = attempt.asked
  const last = (parts?.widgets.length ?? 0) - 1
  const goal = { given: '', isShown: () => fields.every(({ isShown }) => isShown?.()) }
  if (buttons?.accept !== undefined) return await withAccept(attempt, goal)
  if (buttons?.labels.length || !parts?.widgets[last]?.field)
    throw attempt.notTaken('the fields are filled, but no button is known to send them')
  await moveFocus(attempt, { part: last }, 'the last field')
  return { ...goal, isShown: () => goal.isShown() && attempt.widget?.parts?.focus === last }
}

import { findOption, pick } from '../labels.js'
import type { Buttons } from '../layout/reading.js'
import type { Attempt, Goal } from '../looks/look.js'
import { AFTER_DOUBT_MS } from '../timing.js'
import { means, yesOrNo } from '../words/words.js'

/** Something in a dialog that can have the keyboard. */
type Place = { part: number } | { button: number }

const MOST_STEPS = 100

/** The button that a label names. Between OK and Cancel, yes and no are those. */
export function buttonFor({ labels }: Buttons, label: string): number {
  const meaning = findOption(labels, label).length === 0 && yesOrNo(label)
  const hasBoth = labels.some((each) => means(each, 'ok')) && labels.some((each) => means(each, 'cancel'))
  if (!meaning || !hasBoth) return pick(labels, label)
  return labels.findIndex((each) => means(each, meaning === 'yes' ? 'ok' : 'cancel'))
}

/** Moves the focus to a button. */
export async function focusButton(attempt: Attempt, index: number): Promise<Goal & { isShown(): boolean }> {
  const label = attempt.asked.buttons?.labels[index] ?? ''
  await moveFocus(attempt, { button: index }, label)
  const isShown = () => {
    const { labels = [], focus = -1 } = attempt.widget?.buttons ?? {}
    return labels[focus] === label
  }
  return { given: label, isShown }
}

export async function moveFocus(attempt: Attempt, target: Place, name: string): Promise<void> {
  const where = () => {
    const { parts, buttons } = attempt.widget ?? {}
    return { part: parts?.focus, button: buttons?.focus }
  }
  const state = () => JSON.stringify([where(), attempt.view.screen.area.cursor?.line])
  const hasArrived = () => ('part' in target ? where().part === target.part : where().button === target.button)
  /** The keys that showed no effect. Dialogs differ in which they take. */
  const idle = new Set<string>()
  const visited = new Set<string>()
  for (let steps = 0; !hasArrived(); steps++) {
    const before = state()
    // Where fields stand in columns, the arrows may go to and fro. Tab reaches them all.
    const goesRound = visited.add(before).size <= steps - idle.size
    const key = [goesRound ? 'Tab' : keyTowards(attempt, target), 'Tab', 'Down'].find((each) => !idle.has(each))
    const isThere = attempt.widget !== undefined || (await attempt.until(() => attempt.widget !== undefined))
    if (!key || !isThere || steps > MOST_STEPS) throw attempt.notTaken(`the keys did not bring the focus to "${name}"`)
    if (!(await attempt.press(key, () => state() !== before))) idle.add(key)
    // A dialog may draw in several steps, and each must not be taken for the effect of another key.
    if (!hasArrived() || idle.size > 0) await attempt.settle(idle.size > 0 ? AFTER_DOUBT_MS : 0, 2 * AFTER_DOUBT_MS)
  }
}

/** In a lone field or list the arrows stay inside, and so they do among fields that share a box. Elsewhere they lead on. */
function keyTowards({ widget, view }: Attempt, target: Place): string {
  const { parts, buttons } = widget ?? {}
  const { box } = view.screen.area
  const from = buttons?.focus
  if (buttons?.byTab) return 'Tab'
  const isColumn = !!buttons && buttons.rows.length > 1 && new Set(buttons.rows).size === buttons.rows.length
  const arrowsLeadOut = isColumn || !box || (widget?.kind === 'form' && box.inner.length === 0)
  if ('part' in target) {
    if (parts?.focus !== undefined) return target.part > parts.focus ? 'Down' : 'Up'
    return arrowsLeadOut ? 'Up' : 'Tab'
  }
  if (from === undefined) return arrowsLeadOut ? 'Down' : 'Tab'
  if (isColumn) return target.button > from ? 'Down' : 'Up'
  return target.button > from ? 'Right' : 'Left'
}

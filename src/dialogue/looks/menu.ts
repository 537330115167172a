import { focusOption, selectOption, tickOptions } from '../drive/choose.js'
import { ListWalker } from '../drive/list-walker.js'
import { labelsOf, soleLabel } from '../labels.js'
import { readList } from '../layout/list.js'
import { type Attempt, type Goal, type Look, widgetOf } from './look.js'
import { radio } from './radio.js'
import { kindOfChoice } from './row.js'

/** A list in which the arrows move a pointer, a dot or a highlight, and Enter takes that option. */
export const menu: Look = {
  read(screen) {
    const found = readList(screen)
    if (found?.shape !== 'menu') return undefined
    return widgetOf(menu, { ...found, kind: kindOfChoice(labelsOf(found.list.options)) })
  },

  async drive(attempt, answer) {
    if (typeof answer !== 'string') return await tickInMenu(attempt, answer)
    const goal = await selectOption(attempt, answer)
    if (attempt.widget?.look !== radio) return goal
    // The dot has stayed behind, so it was no mark of the focus. Space brings it along.
    const hasDot = () => attempt.widget?.look === menu
    await attempt.press('Space', hasDot)
    return { ...goal, isShown: () => hasDot() && !!goal.isShown?.() }
  },
}

/** Some lists show no box before an option that is not ticked, so only Space tells them from a menu. */
async function tickInMenu(attempt: Attempt, labels: readonly string[]): Promise<Goal> {
  const walker = new ListWalker(attempt)
  const hasTicks = () => !!walker.list?.options.some(({ ticked }) => ticked)
  if (labels.length === 0 && hasTicks()) return await tickOptions(attempt, labels)
  const goal = await focusOption(attempt, walker, soleLabel(labels.slice(0, 1)))
  const [hadTicks, isTicked] = [hasTicks(), () => !!walker.focused?.ticked]
  if (!isTicked()) await attempt.press('Space', () => isTicked() || !walker.list)
  if (isTicked()) return await tickOptions(attempt, labels)
  if (!walker.list && labels.length === 1) return { given: goal.given }
  if (hadTicks || labels.length > 1) throw attempt.notTaken(`Space did not tick "${goal.given}"`)
  return goal
}

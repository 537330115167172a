import { indexOfOption, sameOption } from '../labels.js'
import type { Option } from '../types.js'
import type { Attempt } from './attempt.js'

/**
 * Without colours, a list of check boxes may not show its focus. Turning the tick over and back does, and from then on
 * the attempt's view has it.
 */
export async function revealFocus(attempt: Attempt): Promise<boolean> {
  attempt.hiddenFocus = undefined
  const [there, back] = [await turnTick(attempt), await turnTick(attempt)]
  // The first turn is missed if the option has only just scrolled into view.
  if (!back || (there && !sameOption(there.label, back.label))) return false
  attempt.hiddenFocus = back.label
  return true
}

/** The one option whose tick the key changed. */
async function turnTick(attempt: Attempt): Promise<Option | undefined> {
  const before = attempt.form?.list?.options ?? []
  const turned = () =>
    (attempt.form?.list?.options ?? []).filter(
      ({ label, ticked }) => before[indexOfOption(before, label)]?.ticked === !ticked,
    )
  await attempt.press(attempt.asked.list?.tickKey ?? 'Space', () => turned().length > 0)
  return turned().length === 1 ? turned()[0] : undefined
}

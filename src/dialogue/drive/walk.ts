import { indexOfOption, sameOption } from '../labels.js'
import type { List, Option } from '../types.js'
import { tidy } from '../words/wording.js'
import type { Attempt } from './attempt.js'
import { revealFocus } from './hidden-focus.js'

type Arrow = 'Up' | 'Down'

/** The options that can have the focus, from top to bottom. */
export interface Survey {
  options: Option[]
  /** The focus goes round from the last to the first. */
  wraps: boolean
}

const MOST_OPTIONS = 3000

export function focusedOption(attempt: Attempt): Option | undefined {
  const list = attempt.form?.list
  return list?.options[list.focus ?? -1]
}

export const hasFocus = (attempt: Attempt, { label }: Option): boolean =>
  tidy(focusedOption(attempt)?.label ?? '') === tidy(label)

/**
 * Moves the focus over every option, since a list may scroll without showing it. `enough` can end that early.
 */
export async function survey(attempt: Attempt, enough?: (seen: readonly Option[]) => boolean): Promise<Survey> {
  // Some lists have no focus until the first arrow key.
  if (!focusedOption(attempt)) await attempt.press('Down', () => !!focusedOption(attempt))
  if (!focusedOption(attempt) && attempt.asked.kind === 'check') await revealFocus(attempt)
  const start = attempt.form?.list
  const first = focusedOption(attempt)
  if (!start || !first) throw attempt.notTaken('the list does not show which option has the focus')
  const seen = [first]
  const isEnough = () => {
    if (seen.length > MOST_OPTIONS) throw attempt.notTaken(`the list has more than ${MOST_OPTIONS} options`)
    return enough?.(seen)
  }
  const isBackAtStart = () => looksAlike(start, attempt.form?.list as List)
  // A key that seemed to do nothing may only have been slow. The way back then shows other options.
  const retrace = async (arrow: Arrow, options: readonly Option[]) => {
    for (const option of options) {
      if (!(await step(attempt, arrow)) || !hasFocus(attempt, option)) throw attempt.notTaken('the list changed')
    }
  }
  while (await step(attempt, 'Up')) {
    if (isBackAtStart()) return { options: seen, wraps: true }
    seen.unshift(focusedOption(attempt) as Option)
    if (isEnough()) return { options: seen, wraps: false }
  }
  await retrace('Down', seen.slice(1))
  while (await step(attempt, 'Down')) {
    const { options, focus = 0 } = attempt.form?.list ?? start
    const cameDown = seen.length > 1 || options.length === 1 || indexOfOption(options.slice(0, focus), first.label) >= 0
    if (!cameDown && start.focus === 0) throw attempt.notTaken('the list changed')
    if (isBackAtStart()) return { options: seen, wraps: false }
    seen.push(focusedOption(attempt) as Option)
    if (isEnough()) return { options: seen, wraps: false }
  }
  await retrace('Up', seen.slice(-2, -1))
  return { options: seen, wraps: false }
}

/** Moves the focus to an option of the survey, by the shorter way. */
export async function moveTo(attempt: Attempt, { options, wraps }: Survey, target: Option): Promise<void> {
  const here = options.findIndex((option) => hasFocus(attempt, option))
  const distance = options.indexOf(target) - here
  const around = wraps && Math.abs(distance) > options.length / 2
  const arrow = distance > 0 !== around ? 'Down' : 'Up'
  for (let steps = 0; !hasFocus(attempt, target); steps++) {
    if (steps > options.length || !(await step(attempt, arrow))) {
      throw attempt.notTaken(`the arrow keys did not bring the focus to "${target.label}"`)
    }
  }
}

/** Whether the arrow moved the focus. */
async function step(attempt: Attempt, arrow: Arrow): Promise<boolean> {
  const before = attempt.form?.list
  const placeOf = (list: List | undefined) => `${list?.focus} ${list?.options.map(({ label }) => label).join('\n')}`
  const moved = () => !!focusedOption(attempt) && placeOf(attempt.form?.list) !== placeOf(before)
  if (attempt.hiddenFocus !== undefined) {
    await attempt.press(arrow, () => true)
    if (await revealFocus(attempt)) return moved()
  } else if (await attempt.press(arrow, moved, 'soon')) return true
  if (focusedOption(attempt)) return false
  // Past its last option, a dialog may move on to its buttons.
  const returned =
    attempt.form?.buttons?.focus !== undefined &&
    (await attempt.press(arrow === 'Down' ? 'Up' : 'Down', () => !!focusedOption(attempt)))
  if (!returned) throw attempt.notTaken(`after ${arrow}, the list no longer shows a focus`)
  return false
}

/** Two views of a list have the same option in focus if they agree on all its neighbours that both show. */
function looksAlike(one: List, other: List): boolean {
  const shift = (other.focus ?? 0) - (one.focus ?? 0)
  return one.options.every(({ label }, index) => {
    const twin = other.options[index + shift]
    return !twin || (index === one.focus ? tidy(label) === tidy(twin.label) : sameOption(label, twin.label))
  })
}

import { findOption, indexOfOption, sameOption } from '../labels.js'
import { Refused } from '../outcome.js'
import type { List, Option } from '../types.js'
import { separatorIn, tidy } from '../words/wording.js'
import type { Attempt } from './attempt.js'
import { checkByNumbers } from './check-by-numbers.js'
import { untilLoaded } from './finder.js'
import { labelsOf, pick } from './pick.js'
import { accept, leaveButtons } from './press-button.js'
import { typeAnswer } from './type-text.js'
import { focusedOption, moveTo, type Survey, survey } from './walk.js'

/** Leaves exactly these options ticked, and confirms. */
export async function checkOptions(attempt: Attempt, labels: readonly string[]): Promise<void> {
  const { list, kind, written } = attempt.asked
  if (list?.by === 'numbers' && kind === 'check') return await checkByNumbers(attempt, labels)
  const separator = kind === 'text' && separatorIn(written)
  if (separator && labels.length > 0) return await typeAnswer(attempt, labels.join(separator))
  if (!list?.tickKey) throw new Refused('no_option', 'the question has no options to tick')

  await untilLoaded(attempt)
  await leaveButtons(attempt)
  const found = await look(attempt)
  const wanted = labels.map((label) => found.options[pick(labelsOf(found.options), label)] as Option)
  if (wanted.length === 0 && list.by === 'finder') {
    throw attempt.notTaken('with nothing ticked, Enter would take the option in focus')
  }
  const wrong = found.options.filter((option) => !!option.ticked !== wanted.includes(option))
  for (const option of wrong) {
    pick(labelsOf(found.options), option.label)
    await moveTo(attempt, found, option)
    await setTick(attempt, wanted.includes(option))
  }
  const isWanted = ({ label }: Option) => wanted.some((option) => tidy(option.label) === tidy(label))
  // One tick may set or clear others, also out of view.
  const inView = attempt.form?.list?.options.length ?? 0
  const all = wrong.length > 0 && found.options.length > inView ? (await survey(attempt)).options : []
  if (all.some((option) => !!option.ticked !== isWanted(option))) throw attempt.notTaken('other ticks changed too')
  // Some lists add the option in focus at Enter.
  const focused = focusedOption(attempt)
  if (wanted[0] && focused && !isWanted(focused)) await moveTo(attempt, found, wanted[0])
  await accept(attempt, () => showsOnly(attempt.form?.list, found, wanted), 'exactly the wanted options ticked')
}

async function look(attempt: Attempt): Promise<Survey> {
  const list = attempt.form?.list
  if (list?.complete && list.focus !== undefined) return { options: list.options, wraps: false }

  return await survey(attempt)
}

/** Ticks or unticks the option in focus. Some lists then move the focus on. */
export async function setTick(attempt: Attempt, ticked: boolean): Promise<void> {
  const { label, ticked: was } = focusedOption(attempt) as Option
  if (!!was === ticked) return
  const seen = () => {
    const options = attempt.form?.list?.options ?? []
    const option = options[indexOfOption(options, label)]
    return !!option && !!option.ticked === ticked
  }
  const { tickKey = 'Space' } = attempt.asked.list ?? {}
  const key = tickKey === 'Right' && !ticked ? 'Left' : tickKey
  if (!(await attempt.press(key, seen)))
    throw attempt.notTaken(`${key} did not ${ticked ? 'tick' : 'untick'} "${label}"`)
}

function showsOnly(list: List | undefined, { options }: Survey, wanted: readonly Option[]): boolean {
  const labels = labelsOf(options)
  return !!list?.options.every(({ label, ticked }) => {
    const [exact] = findOption(labels, label)
    const option = options[exact ?? labels.findIndex((each) => sameOption(each, label))]
    return !!ticked === (!!option && wanted.includes(option))
  })
}

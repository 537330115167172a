import { findOption } from '../labels.js'
import { Refused } from '../outcome.js'
import type { List, Option } from '../types.js'
import { tidy } from '../words/wording.js'
import type { Attempt } from './attempt.js'
import { checkOptions, setTick } from './check.js'
import { narrow, untilLoaded } from './finder.js'
import { labelsOf, pick, yesOrNo } from './pick.js'
import { accept, leaveButtons, pressButton } from './press-button.js'
import { typeAnswer } from './type-text.js'
import { focusedOption, hasFocus, moveTo, type Survey, survey } from './walk.js'

// In a list longer than this, the first option with exactly the wanted text is taken without looking for a twin.
const LONG_LIST = 100

/** Gives a question the option, the button, or the yes or no that a label names. */
export async function selectOption(attempt: Attempt, wanted: string): Promise<void> {
  const { list, buttons, yesNo, kind, written } = attempt.asked
  const label = kind === 'confirm' ? (yesOrNo(wanted) ?? wanted) : wanted
  if (yesNo) {
    const words = [yesNo.yes, yesNo.no, ...yesNo.others]
    return await typeAnswer(attempt, words[pick(['yes', 'no', ...yesNo.others], label)] as string)
  }
  if (list?.by === 'numbers' && kind === 'select') return await typeAnswer(attempt, numberOf(list, label))
  const isButton = findOption(buttons?.labels ?? [], label).length > 0
  const isOption = findOption(labelsOf(list?.options ?? []), label).length > 0
  if (buttons && isButton && isOption) throw new Refused('no_option', `an option and a button are called "${label}"`)
  if (buttons && (isButton || !list)) return await pressButton(attempt, pick(buttons.labels, label))
  // Enter takes what is ticked, wherever the focus is.
  if (list && kind === 'check') return await checkOptions(attempt, [label])
  if (list) return await selectInList(attempt, label)
  const offered = /[[(]([^()[\]]+(?:[,/|][^()[\]]+)+)[\])]/.exec(written)?.[1]?.split(/\s*[,/|]\s*/)
  if (!offered) throw new Refused('no_option', `no option is called "${label}": the question has none, and takes text`)
  await typeAnswer(attempt, offered[pick(offered, label)] as string)
}

/** A number stands for itself, unless the labels are numbers too. */
export function numberOf({ options }: List, label: string): string {
  const labels = labelsOf(options)
  const named = findOption(labels, label).length > 0 || labels.some((each) => /^\d+\b/.test(each))
  const option = (!named && options.find(({ number }) => number === label.trim())) || options[pick(labels, label)]
  return option?.number as string
}

async function selectInList(attempt: Attempt, label: string): Promise<void> {
  await untilLoaded(attempt)
  await leaveButtons(attempt)
  const isWhole = (option: Option) => tidy(option.label) === tidy(label)
  const list = attempt.form?.list
  const shown = findOption(labelsOf(list?.options ?? []), label)
  if (shown.length > 1 && list?.options.filter(isWhole).length !== 0) pick(labelsOf(list?.options ?? []), label)
  const look = () => survey(attempt, (seen) => seen.length > LONG_LIST && seen.some(isWhole))
  let found: Survey
  if (list?.complete && !list.faintFocus) found = { options: list.options, wraps: false }
  else if ((list?.total ?? 0) > LONG_LIST) found = await narrow(attempt, label, look)
  else found = await look()
  if (attempt.asked.field && !list?.total && findOption(labelsOf(found.options), label).length === 0) {
    found = await narrow(attempt, label, look, found)
  }
  const target = found.options[pick(labelsOf(found.options), label)] as Option
  await moveTo(attempt, found, target)
  const radio = !!list?.radio
  if (radio) await setTick(attempt, true)
  else if (list?.tickKey && (await takesTicks(attempt))) return await checkOptions(attempt, [label])
  const ticked = () => labelsOf(attempt.form?.list?.options.filter((option) => option.ticked) ?? [])
  const right = () => (radio ? ticked().map(tidy).join('\n') === tidy(target.label) : hasFocus(attempt, target))
  await accept(attempt, right, `the focus on "${target.label}"`)
}

/** Only trying can tell a list of ticks from one that marks its present value. */
function takesTicks(attempt: Attempt): Promise<boolean> {
  const was = !!focusedOption(attempt)?.ticked
  return attempt.press('Space', () => !!focusedOption(attempt) && !!focusedOption(attempt)?.ticked !== was)
}

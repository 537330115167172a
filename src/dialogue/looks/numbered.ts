import { labelsIn } from '../drive/choose.js'
import { typeAtCaret } from '../drive/type-at-caret.js'
import { findOption, labelFor, labelsOf, pick, soleLabel } from '../labels.js'
import { readNumbered } from '../layout/numbered.js'
import type { List, Option } from '../layout/reading.js'
import { Refused } from '../outcome.js'
import { separatorIn } from '../words/key-help.js'
import { mentions } from '../words/words.js'
import { type Answer, type Attempt, type Goal, type Look, widgetOf } from './look.js'

const ENTER_FINISHES = /\b(?:enter|return|empty|blank)\b[\w\s]{0,16}\b(?:done|finish|continue|confirm|accept|proceed)/i

/** A list whose options are chosen by typing their numbers or letters. */
export const numbered: Look = {
  read: (screen) => widgetOf(numbered, readNumbered(screen)),

  async drive(attempt, answer) {
    const { kind, list, written } = attempt.asked
    const { options, doubt } = list as List
    const labels = labelsOf(options)
    const isByNumber = typeof answer === 'string' && /^\d[\d\s,-]*$/.test(answer)
    if (kind === 'check' && isByNumber && findOption(labels, answer, false).length === 0)
      return await typeAtCaret(attempt, answer)
    if (doubt && !isByNumber) throw new Refused('not_taken', `${doubt}. Type the answer with chars`)
    if (options.some(({ ticked }) => ticked !== undefined)) return await turnTicks(attempt, answer)
    const separator = separatorIn(written) ?? (readsLabelsFirst(attempt) ? ',' : undefined)
    const isList = kind === 'check' || (separator && typeof answer !== 'string')
    const wanted = isList ? labelsIn(answer, labels) : [soleLabel(answer)]
    if (wanted.length === 0) throw attempt.notTaken('an empty line may stand for a default')
    const chosen = [...new Set(wanted.map((label) => optionFor(list as List, label)))]
    const goal = await typeAtCaret(attempt, chosen.map((option) => textFor(option, attempt)).join(separator))
    const names = chosen.map((option) => labelFor(labels, options.indexOf(option)))
    return { ...goal, given: isList ? names : (names[0] as string) }
  },
}

/** A number or a letter stands for itself, unless the labels are numbers too. */
function optionFor({ options, inView }: List, label: string): Option {
  const labels = labelsOf(options)
  const labelsAreNumbers = labels.some((each) => /^\d+\b/.test(each))
  const isLabel = findOption(labels, label, false).length > 0 || labelsAreNumbers
  const byNumber = isLabel ? undefined : options.find(({ number }) => number === label.trim())
  // At `Number of retries:`, 3 must not pick `Download 3 files`.
  const mayBeInside = inView === 'all' && (labelsAreNumbers || !/^\d+$/.test(label))
  return byNumber ?? (options[pick(labels, label, mayBeInside)] as Option)
}

/** A list that counts from `[0]` above a bare `>` shows the keys of an array, and takes its values before its keys. */
function readsLabelsFirst({ asked, view }: Attempt): boolean {
  const { lines } = view.screen.area
  return (
    asked.list?.options[0]?.number === '0' &&
    /> ?$/.test(asked.written) &&
    lines.some(({ text }) => /^\s+\[0 *\] /.test(text))
  )
}

/** Its number, unless the program would take that for another option's label. */
function textFor(option: Option, attempt: Attempt): string {
  const number = option.number as string
  const isMistakable = attempt.asked.list?.options.some((other) => other !== option && other.label === number)
  return isMistakable && readsLabelsFirst(attempt) ? option.label : number
}

/** The list shows ticks, turns one over for each number, and comes back. */
async function turnTicks(attempt: Attempt, answer: Answer): Promise<Goal> {
  const { list, written } = attempt.asked
  const boxes = list?.options.filter(({ ticked }) => ticked !== undefined) ?? []
  const wanted = labelsIn(answer, labelsOf(boxes)).map((label) => boxes[pick(labelsOf(boxes), label)] as Option)
  const finish = list?.options.find(({ label, ticked }) => ticked === undefined && mentions(label, 'done', 'ok'))
  if (!finish && !ENTER_FINISHES.test(written)) throw new Refused('not_taken', 'the list does not say how to finish')
  const isRight = (option: Option) =>
    attempt.view.widget?.list?.options.find(({ label }) => label === option.label)?.ticked === wanted.includes(option)
  let round = attempt
  for (const option of boxes) {
    if (isRight(option)) continue
    await round.confirm(await typeAtCaret(round, option.number as string))
    const turned = await round.until(() => isRight(option))
    await round.settle()
    if (!turned || !round.view.widget) throw round.notTaken(`its number did not change the tick of "${option.label}"`)
    round = round.at(round.view.widget)
  }
  if (!boxes.every(isRight)) throw attempt.notTaken('other ticks changed too')
  const goal = finish ? await typeAtCaret(round, finish.number as string) : { isShown: () => boxes.every(isRight) }
  return { ...goal, given: labelsOf(wanted) }
}

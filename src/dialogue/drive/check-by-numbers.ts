import { readForm } from '../question.js'
import type { List, Option } from '../types.js'
import { separatorIn } from '../words/wording.js'
import { Attempt } from './attempt.js'
import { labelsOf, pick } from './pick.js'
import { fill, typeAnswer } from './type-text.js'

const FINISHES = /^\W*(?:done|finish(?:ed)?|continue|confirm|ok|next|accept|proceed)\b/i
const ENTER_FINISHES = /\b(?:enter|return|empty|blank)\b[\w\s]{0,16}\b(?:done|finish|continue|confirm|accept|proceed)/i

/** A numbered list takes all the numbers on one line, or shows ticks and turns one over for each number. */
export async function checkByNumbers(first: Attempt, labels: readonly string[]): Promise<void> {
  const { options } = first.asked.list as List
  const boxes = options.filter(({ ticked }) => ticked !== undefined)
  const choices = boxes.length > 0 ? boxes : options
  const wanted = labels.map((label) => choices[pick(labelsOf(choices), label)] as Option)
  if (boxes.length === 0) {
    if (wanted.length === 0) throw first.notTaken('an empty line may stand for a default')
    return await typeAnswer(
      first,
      [...new Set(wanted)].map(({ number }) => number).join(separatorIn(first.asked.written)),
    )
  }
  const finish = options.find(({ label, ticked }) => ticked === undefined && FINISHES.test(label))
  if (!finish && !ENTER_FINISHES.test(first.asked.written)) throw first.notTaken('the list does not say how to finish')

  let attempt = first
  const tickOf = ({ label }: Option) => attempt.view.form?.list?.options.find((each) => each.label === label)?.ticked
  for (const option of boxes) {
    if (tickOf(option) === wanted.includes(option)) continue
    if (await fill(attempt, option.number as string)) await attempt.enter()
    const turned = await attempt.until(() => tickOf(option) === wanted.includes(option))
    await attempt.settle()
    const { form } = readForm(attempt.terminal)
    if (!turned || !form) throw attempt.notTaken(`its number did not change the tick of "${option.label}"`)
    attempt = new Attempt(attempt.channel, form, attempt.options)
  }
  if (boxes.some((option) => tickOf(option) !== wanted.includes(option)))
    throw attempt.notTaken('other ticks changed too')
  await (finish ? typeAnswer(attempt, finish.number as string) : attempt.enter())
}

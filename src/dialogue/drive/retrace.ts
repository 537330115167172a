import { MASK } from '../../terminal/secrets.js'
import { findOption, indexOfOption, labelsOf } from '../labels.js'
import type { Option } from '../layout/reading.js'
import type { Answer, Attempt, Goal, Widget } from '../looks/look.js'
import { yesOrNo } from '../words/words.js'
import { ticksFor } from './choose.js'
import { buttonFor } from './move-focus.js'

/**
 * A recorded program answers only to the keys that it was recorded with, and another release may have taken another way
 * to the same answer. So this presses the recorded keys, up to their Enter, and then looks at what they have chosen.
 */
export async function retrace(attempt: Attempt, answer: Answer, nextKeys: () => string | undefined): Promise<Goal> {
  const { asked, secret } = attempt
  const seen: Option[] = []
  const mayTakeOneKey = !asked.list && !asked.buttons
  const isOver = () =>
    attempt.ended || (mayTakeOneKey && attempt.widget?.row !== asked.row && !attempt.view.widget?.list)
  let typed = ''
  let keys: string | undefined
  do {
    await attempt.until(() => attempt.ended || nextKeys() !== undefined)
    for (const option of attempt.view.widget?.list?.options ?? []) {
      const index = indexOfOption(seen, option.label)
      seen[index < 0 ? seen.length : index] = option
    }
    keys = nextKeys()
    if (!keys || /^[\r\n]/.test(keys) || (isOver() && isShort(typed))) break
    const [pressed = ''] = keys.split(/[\r\n]/)
    const text = secret && pressed === MASK ? [answer].flat().join() : pressed
    await attempt.type({ kind: 'text', text, secret: text !== pressed || (secret && text === MASK) })
    typed = afterKeys(typed, text)
  } while (!attempt.ended)
  const isTaken = !keys || !/^[\r\n]/.test(keys)
  const widget = isTaken || (!asked.list && !asked.buttons && !seen.length) ? asked : (attempt.view.widget ?? asked)
  if (!gives(widget, seen, typed, answer)) throw attempt.notTaken('the recorded keys give another answer')
  return { given: answer, isShown: isTaken ? undefined : () => true }
}

const isShort = (typed: string): boolean => [...typed].length === 1 || yesOrNo(typed) !== undefined

/** The text that a field has got from these keys. */
function afterKeys(text: string, keys: string): string {
  return [...keys.replace(/\x1b.[\d;]*./g, '')].reduce((field, key) => {
    if (key === '\x7f' || key === '\b') return field.replace(/.$/u, '')
    return key === '\x15' ? '' : field + key.replace(/\p{Cc}/u, '')
  }, text)
}

function gives({ kind, list, buttons, keys, preset }: Widget, seen: Option[], typed: string, answer: Answer): boolean {
  const labels = labelsOf(seen)
  const named = (label: string) => seen[findOption(labels, label)[0] ?? -1]
  const label = [answer].flat().join()
  if (buttons?.focus !== undefined && (buttons.focus !== buttons.accept || !(list || typed)))
    return buttonFor(buttons, label) === buttons.focus
  if (list?.options[0]?.number) return typed === label || typed === named(label)?.number
  if (kind === 'check') return seen.every(ticksFor(answer, seen).isRight)
  if (list) return typeof preset === 'string' && named(label) === seen[indexOfOption(seen, preset)]
  const key = keys?.keys.find((each) => each.key === typed)
  const meaning = key?.means ?? yesOrNo(typed)
  return typed === label || (keys !== undefined && (meaning ? meaning === yesOrNo(label) : key?.label === label))
}

import { MASKS } from '../../terminal/text/prompts.js'
import { eraseEarlier, refuseControls, splitFirstKey } from '../drive/text.js'
import { soleLabel } from '../labels.js'
import { columnsIn } from '../layout/line.js'
import type { Attempt, Look } from './look.js'

const LONGEST_DEFAULT = 2000

/** A text field whose edges can be seen. It is only ever a part of a dialog or a form, which reads it. */
export const textBox: Look = {
  read: () => undefined,

  async drive(attempt, answer) {
    const text = soleLabel(typeof answer === 'string' ? answer : [])
    refuseControls(text)
    await empty(attempt)
    const holds = (wanted: string) => {
      const value = contentOf(attempt)?.normalize().trim()
      const whole = wanted.normalize().trim()
      if (value === undefined || value === whole) return value === whole
      if (MASKS.test(value)) return isFull(attempt) || value.length >= [...wanted].length
      return isFull(attempt) && whole.endsWith(value)
    }
    const isHidden = attempt.secret || attempt.asked.kind === 'password'
    if (isHidden) await eraseEarlier(attempt)
    // A hidden field may be prefilled without showing it.
    if (isHidden) await attempt.type({ kind: 'keys', keys: ['Ctrl+U'] })
    const [first, rest] = splitFirstKey(text)
    let typed = ''
    // The first key shows that the field was empty, also where the rest will scroll it out of view.
    for (const piece of isHidden ? [text] : [first, rest.join('')].filter(Boolean)) {
      typed += piece
      await attempt.type({ kind: 'text', text: piece, secret: attempt.secret })
      if (!(await attempt.until(() => holds(typed), isHidden ? 'may' : 'must')) && !(isHidden && !contentOf(attempt)))
        throw attempt.notTaken('the field does not show the answer as it was typed')
    }
    // Once it has lost the focus, a field may show the start of a long text.
    const showsStart = () => isFull(attempt) && text.startsWith(contentOf(attempt) ?? '\0')
    return { given: text, isShown: () => holds(text) || showsStart() || (isHidden && contentOf(attempt) === '') }
  },
}

const contentOf = ({ widget }: Attempt): string | undefined => widget?.field?.value

function isFull({ widget }: Attempt): boolean {
  const { value = '', width = Infinity } = widget?.field ?? {}
  return columnsIn(value) >= width - 3
}

async function empty(attempt: Attempt): Promise<void> {
  // What has scrolled out of view goes without a change on the screen, so it cannot be erased key by key.
  if (isFull(attempt)) await attempt.tryKey('Ctrl+U', () => contentOf(attempt) === '')
  let key = 'Backspace'
  for (let count = 0; contentOf(attempt); count++) {
    const [before, wasFull] = [contentOf(attempt), isFull(attempt)]
    const erased = await attempt.tryKey(key, () => contentOf(attempt) !== before && contentOf(attempt) !== undefined)
    if (count > LONGEST_DEFAULT || (!erased && !wasFull && key === 'Delete'))
      throw attempt.notTaken('Backspace and Delete do not empty the field')
    if (!erased && !wasFull) key = 'Delete'
  }
}

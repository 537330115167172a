import type { Attempt } from '../looks/look.js'
import { Refused } from '../outcome.js'

// So much of a text that scrolls sideways in its field must be in view.
const SHORTEST_TAIL = 8

/** A program that reads key by key takes a tab for a key, which completes or moves on. */
export function refuseControls(text: string, takesTabs = false): void {
  if (/[\0-\x08\x0a-\x1f\x7f]/.test(text) || (!takesTabs && text.includes('\t')))
    throw new Refused('not_taken', 'the answer has a line break or a control character, which this field cannot take')
}

export function splitFirstKey(text: string): [first: string, rest: string[]] {
  const [first = '', ...rest] = Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment)
  return [first, rest]
}

/**
 * Whether the screen's text ends in `typed`, letter for letter, and what comes before that `isLead`. Rows may break
 * anywhere in it. Of a text that has scrolled, the end is enough.
 */
export function endsInText(screen: string, typed: string, isLead: (before: string) => boolean): boolean {
  const [shown, wanted] = [screen.normalize().trimEnd(), typed.normalize()]
  let at = shown.length
  let left = wanted.length
  while (left > 0) {
    const gap = /\s*$/.exec(shown.slice(Math.max(0, at - 400), at))?.[0] ?? ''
    if (gap.includes('\n')) {
      at -= gap.length
      left = wanted.slice(0, left).trimEnd().length
    } else if (shown[at - 1] === wanted[left - 1]) [at, left] = [at - 1, left - 1]
    else break
  }
  const before = shown.slice(0, at)
  if (left === 0) return isLead(before)
  return wanted.length - left >= SHORTEST_TAIL && (isLead(before) || !/[\p{L}\p{N}]/u.test(before))
}

/** A hidden field does not show what was typed into it before. */
export async function eraseEarlier(attempt: Attempt): Promise<void> {
  const keys = Array.from(attempt.earlier.input.replace(/\x1b.[\d;]*.|\p{Cc}/gu, ''), () => 'Backspace')
  if (keys.length === 0) return
  await attempt.type({ kind: 'keys', keys })
  await attempt.settle()
}

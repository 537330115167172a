import { findOption } from '../labels.js'
import { Refused } from '../outcome.js'
import type { Attempt } from './attempt.js'
import { labelsOf } from './pick.js'
import { focusedOption, type Survey } from './walk.js'

const LONGEST_LOAD_MS = 30_000
// A search runs beside the typing, so its result may come after the last key's echo.
const SEARCH_MS = 200

/** A finder takes keys before its list has arrived. */
export async function untilLoaded(attempt: Attempt): Promise<void> {
  const { clock } = attempt.terminal
  const started = clock.now()
  if (attempt.form?.list?.total === 0) await attempt.settle(2 * SEARCH_MS)
  while (attempt.form?.list?.loading && !attempt.channel.exit && clock.now() - started < LONGEST_LOAD_MS) {
    await attempt.settle(Infinity, 30)
  }
}

/** Types a word of the label into the list's search field, and surveys what is left. */
export async function narrow(attempt: Attempt, label: string, look: () => Promise<Survey>, all?: Survey) {
  const known = labelsOf(all?.options ?? attempt.form?.list?.options ?? [])
  // Other signs may be the search's own syntax.
  const [word = ''] = label.match(/[\p{L}\p{N}_./-]+/gu)?.sort((a, b) => b.length - a.length) ?? []
  const text = word.toLowerCase()
  await attempt.type({ kind: 'text', text })
  await attempt.settle(SEARCH_MS, 5000)
  await untilLoaded(attempt)
  const found = focusedOption(attempt) ? await look() : undefined
  const named = findOption(labelsOf(found?.options ?? []), label).length
  if (found && named === 1) return found
  await attempt.type({ kind: 'keys', keys: [...text].map(() => 'Backspace') })
  await attempt.settle(SEARCH_MS)
  if (found && named > 1)
    throw new Refused('no_option', `${named} options are called "${label}"`, labelsOf(found.options))
  throw new Refused('no_option', `no option is called "${label}"`, known)
}

import type { Screen } from '../layout/reading.js'
import type { Widget } from '../looks/look.js'
import { Refused } from '../outcome.js'
import { phrasesOf } from '../words/phrase.js'
import { means, mentions } from '../words/words.js'
import { meaningOf } from './choose-entry.js'
import type { AnswerEntry } from './entry.js'

// What a yes agrees to is often said just above the question.
const LINES_OF_LEAD = 10

export const NO_DEFAULT = new Refused('no_entry', 'no default is shown. An entry with "" gives an empty answer')

/** Why `defaults` does not take this question's default, if it does not. */
export function whyNoDefault(widget: Widget, unused: readonly AnswerEntry[], screen: Screen): string | undefined {
  const { kind, preset, written, text } = widget
  if (kind === 'password' || mentions(kind === 'text' ? text : '', 'password')) return 'a password has no default'
  if (preset === undefined) return NO_DEFAULT.message
  const chosen = kind === 'text' ? '' : [preset].flat().join('\n')
  const agrees = meaningOf(widget, '') === 'yes' || means(chosen, 'ok', 'done')
  const lead = screen.terminal.fullScreen ? '' : screen.recent().split('\n').slice(-LINES_OF_LEAD).join('\n')
  const asksWhatToDestroy =
    !meaningOf(widget, '') && kind !== 'confirm' && preset.length > 0 && mentions(text, 'destroying')
  const agreedTo = agrees ? [chosen, lead, written].join('\n') : chosen
  const isDeed = typeof preset === 'string' && means(preset, 'destroying', 'losing')
  const givesUp = meaningOf(widget, '') === 'no' && mentions(text, 'keeping')
  if (mentions(agreedTo, 'destroying', 'losing') || asksWhatToDestroy || isDeed || givesUp)
    return 'the default destroys something, so it needs an entry'
  const letters = written.normalize('NFKC').toLowerCase().replace(/\s/g, '')
  const isHeld = (phrase: readonly string[]) => letters.includes(phrase.join('').toLowerCase())
  const near = unused.find(({ question }) => phrasesOf(question).every(isHeld))
  return (
    near &&
    `the entry "${near.question}" nearly fits, so the default was not taken. Entries match whole words outside a default's brackets`
  )
}

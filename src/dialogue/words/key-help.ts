import { OPEN_MARK } from '../layout/marks.js'
import { mentions } from './words.js'

const KEY = String.raw`(?:[↑↓←→⏎↵]|\b(?:arrows?|arrow-keys|space(?:bar)?|enter|return|tab|esc|ctrl)\b)`
const DEED = String.raw`\b(?:navigat|mov|select|toggl|submit|confirm|filter|choos|highlight|complete|reveal|quit|cancel)`
const HELP = new RegExp(
  String.raw`${KEY}\W*(?:\w+\W+){0,2}?${DEED}|\barrow.keys\b|^\W*instructions:$|\bq(?: to|:)? quit\b|↑\S* up\b|\b(?:type|something) to filter$`,
  'i',
)
// "Enter" opens many a question, so alone it makes no line key help.
const OPENS_WITH_ENTER = /^\W*(?:please )?enter (?!to\b|select|submit|confirm)/i
const BRACKETS = /\s*(?:\((?:[^()]|\([^()]*\))*(?:\)|$)|\[[^[\]]*(?:\]|$))/g

/** Whether a line says nothing but which keys do what. */
export function isKeyHelp(line: string): boolean {
  if (OPEN_MARK.test(line) || OPENS_WITH_ENTER.test(line) || !HELP.test(line)) return false
  const rest = line.replace(BRACKETS, '')
  return HELP.test(rest) || !/\p{L}/u.test(rest)
}

/** A line without its parts about keys that edit or leave, as in `Ctrl-U: delete line | Esc: quit`. */
export function withoutKeyHints(line: string): string {
  const parts = line.split(/ [|•·│] |\s{2,}|(?<=[.!]) /)
  return parts.filter((part) => !/^\W*(?:backspace|del|ctrl|esc|tab)\b|^\s*\^/i.test(part)).join(' ')
}

export const withoutKeyHelp = (text: string): string =>
  text.replace(BRACKETS, (group) => (HELP.test(group) ? '' : group))

/** Whether key help says how to move among options. */
export const offersArrows = (help: string): boolean => /↑\/?↓ (?:to )?(?:navigate|select|choose)/.test(help)

/** Whether a question is followed by a sentence that says how to answer it. */
export const asksThenAdvises = (text: string): boolean => /\? (?:Press|Hit|Type|Enter|Leave) /.test(text)

export const offersTicks = (help: string): boolean => /\bspace\b\W*(?:to )?select|\btoggle\b/i.test(help)

/** The key that the key help names for ticking. Most lists name none, and take Space. */
export function tickKeyIn(help: string): string {
  if (/\bspace(?:bar)?\b/i.test(help)) return 'Space'
  if (/\bleft\/right\W* to (?:toggle|select)|\b(?:pick|select|tick): →/i.test(help)) return 'Right'
  const named = /(?:^|[\s<[(])(tab|[a-z])[>\]:]*\s+(?:to )?(?:toggle|tick|check|mark|select)s?\b(?! all)/im
  const key = named.exec(help)?.[1]
  if (!key || /^[ai]$/i.test(key)) return 'Space'
  return key.length === 1 ? key.toLowerCase() : 'Tab'
}

/** What a question wants between the items of a typed list, if it says so. */
export function separatorIn(text: string): string | undefined {
  if (!mentions(text, 'separated')) return undefined
  return mentions(text, 'comma') ? ',' : mentions(text, 'space') ? ' ' : undefined
}

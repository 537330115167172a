import { Refused } from './outcome.js'
import { holds, tokensOf, unquotedWord } from './words/phrase.js'
import { tidy } from './words/text.js'
import { means, yesOrNo } from './words/words.js'

const columnsOf = (option: string): string[] => option.trim().split(/\s{2,}/)
const NUMBERING = /^\s*(?:\d{1,3}[.)]\s+|[[(]\w{1,3}[\])]\s+|(?:\d{1,3}|\w|\d[a-f]|[a-f]\d)\s{2,})/

/** The ways to name an option, best first. A note in brackets, or after a dash or a colon, counts as a second column. */
const NAMES: ((option: string) => string)[] = [
  (option) => option,
  (option) => columnsOf(option)[0] as string,
  (option) => option.replace(/:\s.*/, ''),
  (option) => option.replace(NUMBERING, ''),
  (option) => option.replace(NUMBERING, '').replace(/(?:\s{2}|\s\((?:.*\)|[^)]*)$|\s[-–—]\s).*/, ''),
]

/** These stand for yes and no where they are the only two options. */
const SWITCHES = [
  { yes: 'y', no: 'n' },
  { yes: 'on', no: 'off' },
  { yes: 'true', no: 'false' },
]

export const labelsOf = (options: readonly { label: string }[]): string[] => options.map(({ label }) => label)

/**
 * The indexes of the options that a label names. It picks one only if there is exactly one. Words from inside an option
 * count only if these are `all` the options.
 */
export function findOption(options: readonly string[], label: string, all = true): number[] {
  const wanted = tidy(label).normalize()
  for (const nameOf of NAMES) {
    const names = options.map((option) => tidy(nameOf(option)).normalize())
    const found = indexesWhere(names, (name) => name.toLowerCase() === wanted.toLowerCase())
    const exact = found.filter((index) => names[index] === wanted)
    if (found.length > 0) return exact.length === 1 ? exact : found
  }
  const meaning = yesOrNo(label)
  const meant = meaning ? indexesWhere(options, (option) => means(option.replace(/[,，(（\s].*/, ''), meaning)) : []
  if (meant.length > 0) return meant
  const lower = options.map((option) => tidy(option).toLowerCase())
  const pair = options.length === 2 && SWITCHES.find(({ yes, no }) => lower.includes(yes) && lower.includes(no))
  if (meaning && pair) return [lower.indexOf(pair[meaning])]
  return all ? withWords(options, label) : []
}

/** `backup` must not pick `Delete backup` or `No backup`. */
function withWords(options: readonly string[], label: string): number[] {
  const words = tokensOf(label)
  const found = /[\p{L}\p{N}]/u.test(label) ? indexesWhere(options, (option) => holds(tokensOf(option), words)) : []
  const deed = unquotedWord(options[found[0] ?? -1] ?? '', label, 'turning', 'destroying', 'no')
  return found.length > 1 || !deed ? found : []
}

const indexesWhere = (texts: readonly string[], test: (text: string) => boolean): number[] =>
  texts.flatMap((text, index) => (test(text) ? index : []))

/** The index of the one option that a label names. */
export function pick(options: readonly string[], label: string, all = true): number {
  const found = findOption(options, label, all)
  if (found.length === 1) return found[0] as number
  const problem =
    found.length === 0 ? `no option is called "${label}"` : `${found.length} options are called "${label}"`
  throw new Refused('no_option', problem, options)
}

/** Whether a label is an option's whole text. Nothing out of view can be a better match. */
export function isWholeText(option: string, label: string, inAnyCase: boolean): boolean {
  const [one, other] = [option, label].map((text) => tidy(inAnyCase ? text.toLowerCase() : text).normalize())
  return one === other
}

/** The shortest label that names just this option. A number is no name, since it changes with the menu. */
export function labelFor(options: readonly string[], index: number): string {
  const option = options[index] ?? ''
  const names = [columnsOf(option.replace(NUMBERING, ''))[0] as string, option.replace(NUMBERING, '')]
  return tidy(names.find((name) => findOption(options, name, false).join() === `${index}`) ?? option)
}

/** Whether two labels are one option's, which may show a note only while it has the focus or a tick. */
export function sameOption(one: string, other: string): boolean {
  const [short = '', long = ''] = [tidy(one), tidy(other)].sort((a, b) => a.length - b.length)
  return long.startsWith(short) && /^$|^ [(\-–—]/.test(long.slice(short.length))
}

/** Where an option that was seen with this label is now, or -1. */
export function indexOfOption(options: readonly { label: string }[], label: string): number {
  const exact = options.findIndex((option) => tidy(option.label) === tidy(label))
  return exact >= 0 ? exact : options.findIndex((option) => sameOption(option.label, label))
}

/** The one label that a question of single choice is given. */
export function soleLabel(answer: string | readonly string[]): string {
  const [only, another] = [answer].flat()
  if (only !== undefined && another === undefined) return only
  throw new Refused('no_option', 'the question has no options to tick')
}

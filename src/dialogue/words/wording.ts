import type { YesNo } from '../types.js'

/** The mark before a question that is open. */
export const OPEN_MARK = /^\s*(?:\[\?\]|[?◆▲❓])\s+/
/** The mark before one that was answered or given up. */
export const CLOSED_MARK = /^\s*[✔✓√◇✖✗✘×■]\s/

/** Where questions stand one below another, a pointer may mark the open one. */
export const POINTED_AT = /^❯ (?=\S)/

/** Before a field with a caret, it says whether the text so far is valid. */
export const VERDICT = /^\s*[✔✓✗✘]\s+/

const KEY = String.raw`(?:[↑↓←→⏎↵]|\b(?:arrows?|arrow-keys|space(?:bar)?|enter|return|tab|esc|ctrl)\b)`
const DEED = String.raw`\b(?:navigat|mov|select|toggl|submit|confirm|filter|choos|highlight|complete|reveal|quit|cancel)`
const HELP = new RegExp(String.raw`${KEY}\W*(?:\w+\W+){0,2}?${DEED}|\barrow.keys\b|^\W*instructions:$`, 'i')
// "Enter" opens many a question, so alone it makes no line key help.
const OPENS_WITH_ENTER = /^\W*(?:please )?enter (?!to\b|select|submit|confirm)/i
const BRACKETS = /\s*(?:\((?:[^()]|\([^()]*\))*(?:\)|$)|\[[^[\]]*(?:\]|$))/g

const CHOICE = String.raw`\[?(y|yes|n|no)\]?`
const YES_NO = new RegExp(
  String.raw`(?:[[(]\s*|(?<=[?:] ))${CHOICE}\s*(?:[/|,]| or )\s*${CHOICE}((?:/\[?\w+\]?)*)(?:\s*[\])]|(?=:?\s*$))`,
  'i',
)
export const PAGE = /\s*[[(]page \d+\/\d+[\])]/i
const STATED_DEFAULT = /^\s*[[(](y|yes|n|no)[\])]/i

export const tidy = (text: string): string => text.replace(/\s+/g, ' ').trim()

/** Whether a line says nothing but which keys do what. */
export function isKeyHelp(line: string): boolean {
  if (OPEN_MARK.test(line) || OPENS_WITH_ENTER.test(line) || !HELP.test(line)) return false
  const rest = line.replace(BRACKETS, '')
  return HELP.test(rest) || !/\p{L}/u.test(rest)
}

/** A question without its mark, its key help and the sign that parts it from its answer. */
export function wordsOf(written: string): string {
  const found = YES_NO.exec(written)
  const hint = found && yesNoIn(written) ? found : undefined
  const text = (hint ? written.slice(0, hint.index) : written)
    .replace(OPEN_MARK, '')
    .replace(POINTED_AT, '')
    .replace(VERDICT, '')
    .replace(PAGE, '')
    .replace(BRACKETS, (group) => (HELP.test(group) ? '' : group))
    .replace(/\s+[›‣»…·❯](?:\s.*)?$/, '')
  return tidy(text).replace(/([:?]) ?:$/, '$1')
}

/** Reads a `[Y/n]` or `(yes/no)` that ends a question. */
export function yesNoIn(written: string): YesNo | undefined {
  const found = YES_NO.exec(written)
  if (!found) return undefined
  const [whole, first = '', second = '', others = ''] = found
  const [yes, no] = /^y/i.test(first) ? [first, second] : [second, first]
  const after = written.slice(found.index + whole.length)
  const typed = after.replace(STATED_DEFAULT, '').replace(/^[\s:?›‣»>·…]+|\s+$/g, '')
  if (!/^y/i.test(yes) || !/^n/i.test(no) || /\s/.test(typed)) return undefined
  const capitals = [yes, no].filter((word) => /^[YN]/.test(word))
  const stated = STATED_DEFAULT.exec(after)?.[1] ?? (capitals.length === 1 ? capitals[0] : undefined)
  const preset = stated === undefined ? undefined : /^y/i.test(stated) ? 'Yes' : 'No'
  const spelled = (word: string) => (capitals.length === 2 ? word : word.toLowerCase())
  return { yes: spelled(yes), no: spelled(no), others: others.match(/\w+/g) ?? [], preset, typed }
}

/** The key that the key help names for ticking. Most lists name none, and take Space. */
export function tickKeyIn(help: string): string {
  if (/\bspace(?:bar)?\b/i.test(help)) return 'Space'
  if (/\bleft\/right\W* to (?:toggle|select)|\b(?:pick|select|tick): →/i.test(help)) return 'Right'
  const key = /(?:^|[\s<[(])(tab|[a-z])[>\]:]*\s+(?:to )?(?:toggle|tick|check|mark|select)s?\b(?! all)/im.exec(
    help,
  )?.[1]
  if (!key || /^[ai]$/i.test(key)) return 'Space'
  return key.length === 1 ? key.toLowerCase() : 'Tab'
}

/** What a question wants between the items of a typed list, if it says so. */
export function separatorIn(text: string): string | undefined {
  const found =
    /\b(comma|space)s?[- ](?:separated|delimited)|separated? (?:\w+ )?(?:by|with) (?:an? )?(comma|space)/i.exec(text)
  return found ? (/comma/i.test(found[1] ?? found[2] ?? '') ? ',' : ' ') : undefined
}

const STOCK_WORDS =
  /\b(?:please|enter|type|make|choose|choice|select|selection|pick|number|option|answer|your|an?|the|one|from|of|default|or|y|yes|n|no)\b/gi

/** Whether a prompt only tells how to answer, as `Enter your choice:` does. */
export const isStock = (text: string): boolean => !/\p{L}/u.test(text.replace(STOCK_WORDS, ''))

export const asksForPassword = (text: string): boolean => /pass(?:word|phrase|code)|\bPIN\b|密码/i.test(text)

/** The signs that stand for the characters of a password. */
export const MASKS = /^[*•▪●·]+$/

import { separatorIn } from '../words/key-help.js'
import { keySetIn } from '../words/key-set.js'
import { holds, tokensOf } from '../words/phrase.js'
import { defaultIn, questionIn, tidy } from '../words/text.js'
import { isGeneric, mentions } from '../words/words.js'
import { startOfSentence } from './heading.js'
import { WORD } from './line.js'
import { ENDS_IN_ASKING } from './marks.js'
import { readPrompt } from './prompt.js'
import { isNew, type Option, type Reading, type Screen } from './reading.js'

const NUMBER = String.raw`(?:[[(] *(\d{1,3}|[a-zA-Z]|(?<=\[)[a-z][\w-]{1,15}) *[\])]|(\d{1,3})(?:[.):]| -| {2})|([a-z])[.)])\s+`
// As in `1 = red` and `p   primary`. Variables and help pages look the same, so the prompt must ask for a choice.
const LOOSE = /^\s+(\d{1,2}(?= = )|[a-zA-Z])(?: = | {2})\s*(?=\S)/
const FIRST = new RegExp(String.raw`^\s*[*>❯]?\s*${NUMBER}(?=\S)|${LOOSE.source}`)
// Columns can be as little as one space apart, so a later number on a row needs its bracket or dot.
const LATER = /\s+(?=\d{1,3}\) \S)|\s{2,}(?=(?:\d{1,3}[.:]|\[\d{1,3}\]) \S)/
const TICK = /^\[([ xX*✓])\]\s+|\s+\[([ xX*✓])\]$/
const RANGE = /#\?|\d\s*(?:[-/,]|\.\.+)\s*\d|[[(]\d+[\])]/
// Steps to follow are sentences. Options are names.
const MOST_WORDS_OF_A_NAME = 2

const MAY_WANT_TEXT = "the prompt may want text, or an option's number"
const OTHER_LIST = 'the prompt may be about the list before this one'

/** A prompt with a numbered list that belongs to it. */
export function readNumbered(screen: Screen): Reading | undefined {
  const prompt = readPrompt(screen)
  if (!prompt || (screen.canonical && !screen.echo)) return undefined
  const shown = screen.area.lines.map(({ text }) => text)
  const hidden = scrolledAway(shown, screen)
  const lines = [...hidden, ...shown]
  const at = hidden.length + prompt.caret.line
  const found = listBelow(lines, at) ?? listAbove(lines, at)
  if (!found) return undefined
  const { entries, first, notes } = found
  const options = entries.flatMap(optionsIn)
  const numbers = options.map(({ number }) => number)
  const keys = keySetIn(prompt.written)?.keys
  const others = keys?.filter(({ key }) => key !== '?' && !numbers.includes(key)) ?? []
  if (new Set(numbers).size < options.length || (others.length > 0 && !spans(prompt.written, entries))) return undefined
  const own = WORD.test(lines[at] ?? '') ? prompt.text : ''
  // Words in brackets also open the lines of a log.
  if (own && numbers.some((number) => /^\D./.test(number ?? ''))) return undefined
  const title = first > at ? '' : titleOf(lines, first, own, screen)
  const written = tidy(`${title} ${notes} ${own || keys ? prompt.written : lines[at]}`)
  const bracketed = entries.every((text) => /^\s*(?:\d+|[a-z])\) /.test(text))
  const areNames =
    options.length > entries.length || options.every(({ label }) => label.split(' ').length <= MOST_WORDS_OF_A_NAME)
  const asksForChoice = mentions(written, 'choose', 'number') || RANGE.test(written)
  // The list only informs a prompt such as `Name of the new branch:`, where a number would become the name.
  const mayWantText = mentions(own, 'naming') && !RANGE.test(prompt.written) && !mentions(own, 'number') && !keys
  if (mayWantText && !mentions(own, 'choose')) return undefined
  if (entries.some((text) => LOOSE.test(text)) && !(mentions(prompt.written, 'choose', 'number') && options.length > 1))
    return undefined
  if (options.length < 2 ? !(bracketed && asksForChoice) : !(asksForChoice || bracketed || areNames || !own))
    return undefined
  if (numbers.every((number) => /^\d/.test(number ?? ''))) options.sort((a, b) => Number(a.number) - Number(b.number))
  options.push(...others.map(({ key, label }) => ({ label, number: key })))
  const hasTicks = options.some(({ ticked }) => ticked !== undefined)
  const several = hasTicks || separatorIn(written) !== undefined
  const pointed = optionsIn(entries.find((text) => /^\s*[*>❯]/.test(text)) ?? '')[0]?.number
  const preset = presetAmong(options, prompt.field.value || (defaultIn(prompt.written) ?? defaultIn(title)), pointed)
  const rowOf = (index: number) => screen.area.lines[Math.max(0, index - hidden.length)]?.row ?? 0
  const text = tidy(`${questionIn(title)} ${title && isGeneric(own) ? '' : own}`) || tidy(lines[at] ?? '')
  return {
    ...{ text, written, row: prompt.row, field: prompt.field, evidence: 'marks' },
    region: [Math.min(rowOf(first), prompt.region[0]), Math.max(rowOf(first + entries.length - 1), prompt.region[1])],
    kind: several ? 'check' : 'select',
    preset: several ? undefined : options[preset ?? -1]?.label,
    list: {
      options,
      doubt: mayWantText ? MAY_WANT_TEXT : namesEarlierList(lines, first, own) ? OTHER_LIST : undefined,
      focus: several ? undefined : preset,
      inView: (first === 0 && Number(options[0]?.number) > 1) || /\bmore\b/i.test(notes) ? 'some' : 'all',
    },
  }
}

/** Whether another list stands just above this one's title, and only its title has a word of the prompt. */
function namesEarlierList(lines: readonly string[], first: number, own: string): boolean {
  const above = lines.slice(0, first).filter((text) => WORD.test(text) || isEntry(text))
  const title = above.pop() ?? ''
  if (!isEntry(above.at(-1))) return false
  const earlier = above.findLast((text) => !isEntry(text)) ?? ''
  const has = (text: string, word: string) => holds(tokensOf(text), [word])
  return tokensOf(own).some((word) => !isGeneric(word) && has(earlier, word) && !has(title, word))
}

/** The start of a list that is longer than the screen. */
function scrolledAway(shown: readonly string[], { recent, grid }: Screen): string[] {
  if (grid.cursor.row < grid.rows.length - 1 || !shown.slice(0, 3).some(isEntry)) return []
  const printed = recent().split('\n')
  const top = printed.findLastIndex((line) => isEntry(line) && tidy(line) === tidy(shown.find(isEntry) ?? ''))
  return printed
    .slice(0, Math.max(0, top - shown.findIndex(isEntry)))
    .map((line) => line.replaceAll('\t', '  ').trimEnd())
}

function presetAmong(
  options: readonly Option[],
  stated: string | undefined,
  pointed: string | undefined,
): number | undefined {
  const tests = [
    ({ number }: Option) => number === stated,
    ({ label }: Option) => label === stated,
    ({ number }: Option) => number === pointed,
    ({ label }: Option) => mentions(/[[(][^()[\]]*[\])]$|\*\p{L}+\*$/u.exec(label)?.[0] ?? '', 'default'),
  ]
  return tests.map((test) => options.findIndex(test)).find((index) => index >= 0)
}

/** Whether a prompt names the list's own range, as `(1 - 3)` does. */
const spans = (prompt: string, entries: readonly string[]): boolean =>
  /\b1 ?(?:-|\.\.) ?(\d+)/.exec(prompt)?.[1] === optionsIn(entries.at(-1) ?? '').at(-1)?.number

const isEntry = (text: string | undefined): boolean => FIRST.test(text ?? '')

function listBelow(lines: readonly string[], prompt: number) {
  let end = prompt + 1
  while (isEntry(lines[end])) end++
  return end > prompt + 2 ? { entries: lines.slice(prompt + 1, end), first: prompt + 1, notes: '' } : undefined
}

/** Between a list and its prompt there may be notes, and earlier tries at the same prompt with their errors. */
function listAbove(lines: readonly string[], prompt: number) {
  const last = lines.findLastIndex((text, index) => index < prompt && isEntry(text))
  if (last < 0) return undefined
  const between = lines.slice(last + 1, prompt).filter((text) => WORD.test(text))
  const own = /^.*?[:?>]/.exec(lines[prompt] ?? '')?.[0]
  const retried = !!own && !!between[0]?.startsWith(own)
  // A bare `>` may stand below any question, so the text above it must say that it is an error.
  const isError = (text: string) =>
    /^\W*(?:error|invalid)/i.test(text) || !(own?.trim() === '>' || /[:?>](?:\s|$)/.test(text))
  const isNote = (text: string) => /^\s*\(.*\)$|^\s{4}/.test(text)
  const isOneHint = between.length === 1 && spans(lines[prompt] ?? '', [lines[last] as string])
  const fits = retried
    ? between.every((text) => text.startsWith(own) || isError(text))
    : between.length <= 3 && (between.every(isNote) || isOneHint || /^\s*[(（].*[)）]。?$/.test(between.join('')))
  if (!fits) return undefined
  let first = last
  // An entry may go on in an indented line.
  while (isEntry(lines[first - 1]) || (/^\s{4}/.test(lines[first - 1] ?? '') && isEntry(lines[first - 2]))) first--
  return { entries: lines.slice(first, last + 1).filter(isEntry), first, notes: retried ? '' : between.join(' ') }
}

function titleOf(lines: readonly string[], first: number, own: string, screen: Screen): string {
  const index = lines.findLastIndex((text, at) => at < first && WORD.test(text))
  const title = first - index <= 3 ? lines.slice(startOfSentence(lines, index), index + 1).join(' ') : ''
  // The last row of a table above the list is no title.
  if (first - index > 1 && /\S {3,}\S/.test(title) && !ENDS_IN_ASKING.test(title)) return ''
  // A prompt that has words of its own needs no sentence from the text above.
  if (/[.。]$/.test(title) && !isGeneric(own)) return ''
  if (isNew(lines[first] ?? '', screen)) return isNew(title, screen) ? title : ''
  return isGeneric(own) && !/[:?] \S/.test(title) ? title : ''
}

function optionsIn(text: string): Option[] {
  const start = FIRST.exec(text)?.[0].length ?? 0
  const [head = '', ...rest] = text.slice(start).split(LATER)
  return [text.slice(0, start) + head, ...rest].flatMap((entry) => {
    const found = FIRST.exec(entry)
    if (!found) return []
    const label = entry.slice(found[0].length).replace(/\s{2,}/g, '  ')
    const tick = TICK.exec(label)
    const ticked = tick ? (tick[1] ?? tick[2]) !== ' ' : undefined
    return { label: label.replace(TICK, '').trim(), number: found[1] ?? found[2] ?? found[3] ?? found[4], ticked }
  })
}

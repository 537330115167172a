import type { Area, Place } from '../layout/area.js'
import { type Context, isNew } from '../layout/context.js'
import { type Line, WORD } from '../layout/line.js'
import type { Form, Option } from '../types.js'
import { isStock, separatorIn, tidy, wordsOf } from '../words/wording.js'

const NUMBER = String.raw`(?:[[(] *(\d{1,3}|[a-zA-Z]) *[\])]|(\d{1,3})(?:[.):]| -| {2})|([a-z])[.)])\s+`
const FIRST = new RegExp(String.raw`^\s*[*>❯]?\s*${NUMBER}(?=\S)`)
// Columns can be as little as one space apart, so a later number on a row needs its bracket or dot.
const LATER = /\s+(?=\d{1,3}\) \S)|\s{2,}(?=(?:\d{1,3}\.|\[\d{1,3}\]) \S)/
const KEYS_IN_LINE = /^\s*((?:\[\S\] [^[(:]+)+)(?:\(default\W+(?:is\W+)?(\w)\W*\))?:(?: .*)?$/
const TICK = /^\[([ xX*✓])\]\s+|\s+\[([ xX*✓])\]$/
const CHOOSING = /choo?se|choice|select|number|option|pick|which|answer|#\?|\d\s*(?:[-/,]|\.\.+)\s*\d|[[(]\d+[\])]/i

/** Turns a prompt into a choice, if a numbered list belongs to it. */
export function withNumbers(prompt: Form, area: Area, caret: Place, context: Context): Form {
  if (prompt.kind !== 'text') return prompt
  const found = listBelow(area, caret.line) ?? listAbove(area, caret.line)
  if (!found) return withKeysInLine(prompt, area, caret, context)
  const { lines, first, notes } = found
  const options = lines.flatMap(optionsIn)
  if (new Set(options.map(({ number }) => number)).size < options.length) return prompt
  const asked = WORD.test(area.lines[caret.line]?.text ?? '') ? prompt.text : ''
  const title = first > caret.line ? '' : titleOf(area, first, asked, context)
  const written = tidy(`${title} ${notes} ${asked ? prompt.written : area.lines[caret.line]?.text}`)
  const bracketed = lines.every(({ text }) => /^\s*(?:\d+|[a-z])\) /.test(text))
  // Numbered steps, followed by a question of their own, are no menu.
  if (!CHOOSING.test(written) && !(options.length > 1 && (bracketed || !asked))) return prompt
  if (options.length < 2 && !bracketed) return prompt
  if (options.every(({ number }) => /^\d/.test(number ?? '')))
    options.sort((a, b) => Number(a.number) - Number(b.number))
  const several = options.some(({ ticked }) => ticked !== undefined) || separatorIn(written) !== undefined
  const preset = /\[(\w+)\]\W*$|\((\d+)\)\W*$/.exec(prompt.written)
  const focus = options.findIndex(({ number }) => number === (prompt.field?.value || preset?.[1] || preset?.[2]))
  return {
    ...prompt,
    text: tidy(`${wordsOf(title)} ${title && isStock(asked) ? '' : asked}`) || tidy(area.lines[caret.line]?.text ?? ''),
    written,
    kind: several ? 'check' : 'select',
    list: {
      options,
      focus: focus < 0 || several ? undefined : focus,
      more: (first === 0 && Number(options[0]?.number) > 1) || /\bmore\b/i.test(notes),
      by: 'numbers',
    },
  }
}

/** The prompt itself may be the list, below its question: `[Y] Yes  [N] No  (default is "Y"):`. */
function withKeysInLine(prompt: Form, area: Area, caret: Place, context: Context): Form {
  const [, entries = '', preset] = KEYS_IN_LINE.exec(area.lines[caret.line]?.text ?? '') ?? []
  const options = [...entries.matchAll(/\[(\S)\] ([^[]+)/g)].map(([, number, label = '']) => ({
    number,
    label: label.trim(),
  }))
  const title = area.lines[caret.line - 1]?.text ?? ''
  if (options.length < 2 || !isNew(title, context)) return prompt
  const focus = options.findIndex(({ number }) => number === preset)
  return {
    ...prompt,
    text: wordsOf(title) || prompt.text,
    written: tidy(`${title} ${prompt.written}`),
    kind: 'select',
    list: { options, focus: focus < 0 ? undefined : focus, more: false, by: 'numbers' },
  }
}

const isEntry = (line: Line | undefined): boolean => !!line && FIRST.test(line.text)

function listBelow({ lines }: Area, prompt: number) {
  let end = prompt + 1
  while (isEntry(lines[end])) end++
  return end > prompt + 2 ? { lines: lines.slice(prompt + 1, end), first: prompt + 1, notes: '' } : undefined
}

/** Between a list and its prompt there may be notes, and earlier tries at the same prompt with their errors. */
function listAbove({ lines }: Area, prompt: number) {
  const last = lines.findLastIndex((line, index) => index < prompt && isEntry(line))
  if (last < 0) return undefined
  const between = lines.slice(last + 1, prompt).filter(({ text }) => WORD.test(text))
  const own = /^.*?[:?>]/.exec(lines[prompt]?.text ?? '')?.[0]
  const retried = !!own && !!between[0]?.text.startsWith(own)
  const isError = (line: Line) => !/[:?>]\s/.test(line.text) || /^\W*(?:error|invalid)/i.test(line.text)
  const fits = retried
    ? between.every((line) => line.text.startsWith(own) || isError(line))
    : between.length <= 2 && between.every(({ text }) => /^\s*\(.*\)$/.test(text))
  if (!fits) return undefined
  let first = last
  // An entry may go on in an indented line.
  while (isEntry(lines[first - 1]) || (/^\s{4}/.test(lines[first - 1]?.text ?? '') && isEntry(lines[first - 2])))
    first--
  const notes = retried ? '' : between.map(({ text }) => text).join(' ')
  return { lines: lines.slice(first, last + 1).filter(isEntry), first, notes }
}

function titleOf({ lines }: Area, first: number, asked: string, context: Context): string {
  const index = lines.findLastIndex(({ text }, at) => at < first && WORD.test(text))
  const title = first - index <= 3 ? (lines[index]?.text ?? '') : ''
  if (isNew(lines[first]?.text ?? '', context)) return isNew(title, context) ? title : ''
  return isStock(asked) && !/[:?] \S/.test(title) ? title : ''
}

function optionsIn({ text }: Line): Option[] {
  const start = FIRST.exec(text)?.[0].length ?? 0
  const [head = '', ...rest] = text.slice(start).split(LATER)
  return [text.slice(0, start) + head, ...rest].flatMap((entry) => {
    const found = FIRST.exec(entry)
    if (!found) return []
    const label = entry.slice(found[0].length).replace(/\s{2,}/g, '  ')
    const tick = TICK.exec(label)
    const ticked = tick ? (tick[1] ?? tick[2]) !== ' ' : undefined
    return { label: label.replace(TICK, '').trim(), number: found[1] ?? found[2] ?? found[3], ticked }
  })
}

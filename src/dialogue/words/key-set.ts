import { LANGUAGES, means, mentions } from './words.js'

export interface Key {
  /** What is typed. */
  key: string
  /** What it stands for, where the prompt spells that out. Otherwise the key again. */
  label: string
  means?: 'yes' | 'no' | undefined
}

/** The keys that a prompt offers, as in `[Y/n]`, `[y,n,q,?]` or `[s]kip, a[b]ort`. */
export interface KeySet {
  keys: Key[]
  /** The one that Enter takes. */
  preset: Key | undefined
  /** It has a placeholder, as in `(yes/no/[fingerprint])`, so other text is an answer too. */
  open: boolean
  /** Where the question's own words end. */
  start: number
  /** What has been typed after it. */
  typed: string
}

const ITEM = String.raw`(?:\[[^\s[\]/,|]+\]|[^\s[\]()（）/,|:?>]+|\?)`
const ITEMS = String.raw`${ITEM}(?:(?:\s*[/|,]\s*| or )${ITEM})+`
const LISTED = new RegExp(String.raw`[[(（]\s*(${ITEMS})\s*[\])）]|(?<=[?:？：] ?|^)(${ITEMS})(?=[\s:?>]*$)`, 'gu')
// After the keys there may be notes in brackets, a sentence of warning, a sign, and one word that was typed.
const TAIL = /^((?:[\s:：?？]*(?:\([^()]*\)|\[[^[\]]*\]))*)(?: \p{Lu}\S* [^:?]*[.!](?!\S))?[\s:：?？›‣»>·….]*(\S*)\s*$/u
// The plural in "file(s)" is no key.
const MARKED = /(?!(?<=\p{L}{2})\(s\)(?!\p{L}))(?:\[([\p{L}\p{N}?])\]|\(([\p{L}\p{N}?]|[a-z]{2}(?=\) [A-Z]))\))/gu
// As in `s)kip q)uit`.
const HALF_MARKED = /(?<=^|\s)(\p{L})\)([\p{L}-]+)/gu
const BETWEEN_LABELS = /\s*[,/|;]\s*(?:or\s+|and\s+)?|\s+(?:or|oder|ou)\s+|\s{2,}/

export function keySetIn(written: string): KeySet | undefined {
  if (!/[/|,[()]/.test(written)) return undefined
  return listed(written) ?? spelledOut(written) ?? halfMarked(written) ?? explained(written) ?? runTogether(written)
}

/** How many keys a line marks, as in `[s]kip`, `(p) Postpone` or `q)uit`. */
export const countKeyMarks = (line: string): number => (line.match(MARKED) ?? line.match(HALF_MARKED) ?? []).length

function listed(written: string): KeySet | undefined {
  for (const found of written.matchAll(LISTED)) {
    const tail = written.slice(found.index + found[0].length)
    // The keys may stand inside the sentence, as in `Go on [y/N] with the rest?`.
    const isInside = /^ \p{Ll}[^:?]*[:?]\s*\S*$/u.test(tail) && !/[:?]\s*$/.test(written.slice(0, found.index))
    const [, notes, typed] = TAIL.exec(isInside ? tail.slice(tail.search(/[:?]/)) : tail) ?? []
    if (notes === undefined || typed === undefined) continue
    const items = (found[1] ?? found[2] ?? '').split(/\s*[/|,]\s*| or /)
    const isPlaceholder = (item: string) => /^(?:\[.{2,}\]|<.+>)$/.test(item) && !means(item.slice(1, -1), 'yes', 'no')
    const names = items.filter((item) => !isPlaceholder(item)).map((item) => item.replace(/^\[|\]$/g, ''))
    const keys = withYesAndNo(names.map((key) => ({ key, label: key })))
    if (!keys.some((key) => key.means) && (isInside || !areKeys(names))) continue
    const stated = items.find((item) => /^\[/.test(item) && !isPlaceholder(item)) ?? notes
    const capital = soleCapital(keys)
    const preset = statedIn(stated, keys) ?? capital
    // The capital only marks the default.
    if (capital) capital.key = capital.key.toLowerCase()
    return {
      keys,
      preset,
      open: names.length < items.length,
      start: isInside ? written.length - typed.length : found.index,
      typed,
    }
  }
  return undefined
}

/** Neither a count such as `1/3`, nor `N/A`. */
function areKeys(names: readonly string[]): boolean {
  const areSingle = names.every((name) => [...name].length === 1) && new Set(names).size === names.length
  return areSingle && names.length > 1 && !/^(?:\d,\d|n,a)$/i.test(names.join())
}

function spelledOut(written: string): KeySet | undefined {
  const marks = [...written.matchAll(MARKED)]
  const [first, last] = [marks[0], marks.at(-1)]
  if (!first || !last || first === last) return undefined
  const lead = /^.*[:?：？.]\s+/.exec(written.slice(0, first.index))?.[0].length ?? 0
  const lastEnd = last.index + last[0].length
  const end = lastEnd + written.slice(lastEnd).search(/\s*[:?>：？[(]|\s*$/)
  const [, notes, typed] = TAIL.exec(written.slice(end)) ?? []
  if (notes === undefined || typed === undefined) return undefined
  const parts = written
    .slice(lead, end)
    .split(BETWEEN_LABELS)
    .flatMap((part) => ((part.match(MARKED)?.length ?? 0) > 1 ? part.split(/\s+(?=\p{L}*[[(]\S[\])])/u) : part))
  const keys = parts.flatMap((part) => {
    const [mark] = part.matchAll(MARKED)
    const key = mark?.[1] ?? mark?.[2]
    if (!mark || !key) return []
    const before = part.slice(0, mark.index)
    // The last label may be followed by the bracket that closes them all.
    const after = part.slice(mark.index + mark[0].length).replace(/^([^(]*)\)$/, '$1')
    const isInWord = /\p{L}$/u.test(before) || /^\p{L}/u.test(after)
    return { key, label: `${before}${isInWord ? key : ''}${after}`.replace(/\s+/g, ' ').trim() }
  })
  if (keys.length < 2 || keys.some(({ label }) => !label) || new Set(keys.map(({ key }) => key)).size < keys.length)
    return undefined
  return {
    keys: withYesAndNo(keys),
    preset: statedIn(notes, keys),
    open: false,
    start: lead || (first.index === 0 ? 0 : end),
    typed,
  }
}

function halfMarked(written: string): KeySet | undefined {
  const marks = [...written.matchAll(HALF_MARKED)]
  const [first, last] = [marks[0], marks.at(-1)]
  const [, notes, typed] = (last && TAIL.exec(written.slice(last.index + last[0].length))) ?? []
  if (!first || first === last || notes === undefined || typed === undefined) return undefined
  const keys = withYesAndNo(marks.map(([, key = '', rest]) => ({ key, label: key + rest })))
  return { keys, preset: statedIn(notes, keys), open: false, start: first.index, typed }
}

/** As in `(1=yes, 0=no)`. */
function explained(written: string): KeySet | undefined {
  const found = /[[(]((?:\w ?= ?\p{L}[\p{L} ]*[,/;]? ?){2,})[\])]/u.exec(written)
  const [, notes, typed] = (found && TAIL.exec(written.slice(found.index + found[0].length))) ?? []
  if (!found?.[1] || notes === undefined || typed === undefined) return undefined
  const pairs = [...found[1].matchAll(/(\w) ?= ?(\p{L}+(?: \p{L}{2,})*)/gu)]
  const keys = withYesAndNo(pairs.map(([, key = '', label = '']) => ({ key, label })))
  return { keys, preset: statedIn(notes, keys), open: false, start: found.index, typed }
}

/** As in `[yn]`, `[Ynesfdaq?]` or `(ynaH)`. A default in brackets is a word, which none of these could be. */
function runTogether(written: string): KeySet | undefined {
  const found = /[[(]([Yy][Nn][a-zA-Z?]*|[a-z]{2,}H|[a-zA-Z]{2,}\?[a-z]*)[\])][\s:?]*(\S*)$/.exec(written)
  // H stands for the help that explains the others.
  const names = [...(found?.[1]?.replace(/H$/, '') ?? '')]
  if (!found || !areKeys(names)) return undefined
  const keys = withYesAndNo(names.map((key) => ({ key, label: key })))
  const preset = soleCapital(keys)
  if (preset) preset.key = preset.key.toLowerCase()
  return { keys, preset, open: false, start: found.index, typed: found[2] ?? '' }
}

/** Marks the keys for yes and for no, if both are there. */
function withYesAndNo(keys: Key[]): Key[] {
  const withLabel = (test: (label: string) => boolean) =>
    keys.find(({ label }) => test(label)) ?? keys.find(({ label }) => test(label.toLowerCase()))
  let yes = withLabel((label) => means(label, 'yes'))
  let no = withLabel((label) => means(label, 'no'))
  for (const { yesKey, noKey } of yes && no ? [] : LANGUAGES) {
    const pair = [withLabel((label) => label === yesKey), withLabel((label) => label === noKey)]
    // In a longer set, `s` and `o` may stand for anything.
    const isPair = yesKey === 'y' || keys.length === 2 || (pair[0] === keys[0] && pair[1] === keys[1])
    if (!pair[0] || !pair[1] || !isPair) continue
    ;[yes, no] = pair
    break
  }
  if (yes && no) [yes.means, no.means] = ['yes', 'no']
  return keys
}

function soleCapital(keys: readonly Key[]): Key | undefined {
  const [capital, another] = keys.filter(({ key }) => key !== key.toLowerCase())
  const hasTwin = keys.some(({ key }) => key === capital?.key.toLowerCase())
  return another || hasTwin || (keys.length > 4 && !capital?.means) ? undefined : capital
}

/** The key that a note such as `[n]` or `(default is "Y")` names. */
function statedIn(notes: string, keys: readonly Key[]): Key | undefined {
  const [note = ''] = /\([^()]*\)|\[[^[\]]*\]/.exec(notes) ?? []
  const words = note.match(/[\p{L}\p{N}]+/gu) ?? []
  const word = words.length === 1 || mentions(note, 'default') ? words.at(-1)?.toLowerCase() : undefined
  if (!word) return undefined
  const meaning = means(word, 'yes') ? 'yes' : means(word, 'no') && 'no'
  return keys.find(({ key }) => key.toLowerCase() === word) ?? keys.find((key) => key.means === meaning)
}

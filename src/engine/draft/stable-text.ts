const CUT = '\0'
const YES_OR_NO = /[([]\s*y(?:es)?\s*[/,|]\s*n(?:o)?\b[^\s]*[)\]]/i

// The order matters: a path or a quoted name may hold any of the things after it.
const CHANGING = [
  /\*{3,}/g,
  /[\u2190-\u21ff\u2500-\u276e\u2770-\u27bf\u2800-\u28ff•›‣…]+/g,
  /(?<![\p{L}\p{N}])(?:"[^"]*"|'[^']*'|‘[^’]*’|“[^”]*”|«[^»]*»)/gu,
  // Paths, addresses and file names.
  /[^\s([<]*[/\\@~][^\s)\]>]*?(?=[:?,#$%]*(?:[\s)\]>]|$))/g,
  /[\w-]*\.[a-z]\w{1,4}\b/g,
  /\b(?:(?:Mon|Tues?|Wed(?:nes)?|Thu(?:rs)?|Fri|Sat(?:ur)?|Sun)(?:day)?|[AP]M|UTC|GMT)\b/g,
  /\b(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]*(?= +\d)/g,
  /(?<=\d ?)(?:[kKMGT]i?B|bytes?)\b/g,
  // What is counted is singular one day and plural the next.
  /(?<=\d \p{L}+?)(?:ies|y|es|e|s)?(?!\p{L})/gu,
  // Times, counts, versions and ids.
  /(?:[a-z][\w-]*)?\d(?:[\w.:,+-]*\w)?%?/gi,
  /\b[a-f]{7,}\b|\b\w*[a-z][A-Z]\w*[a-z][A-Z]\w*/g,
  / {2,}|\t/g,
]

/** The words of a line that will be there next time too. `known` are values that belong to this one session. */
export function stableFragments(line: string, known: readonly string[] = []): string[] {
  let text = withoutDefault(line.replace(YES_OR_NO, (choices) => choices.replaceAll('/', '\x01')))
  for (const changing of CHANGING.slice(0, 5)) text = text.replace(changing, CUT)
  for (const value of known) text = cutWords(text, value)
  for (const changing of CHANGING.slice(5)) text = text.replace(changing, CUT)
  return text
    .split(CUT)
    .map((fragment) => fragment.replaceAll('\x01', '/').replace(/^[\s)\].,:;-]+|[\s([,-]+$/g, ''))
    .filter((fragment) => /\p{L}/u.test(fragment))
}

/** The whole line, but for its default, the time of day, and the `known` values. */
export function literalFragments(line: string, known: readonly string[]): string[] {
  const text = withoutDefault(line).replace(/\*{3,}|\d+:\d\d(?::\d\d)?/g, CUT)
  return known
    .reduce(cutWords, text)
    .split(CUT)
    .map((fragment) => fragment.trim())
    .filter((fragment) => /[\p{L}\p{N}]/u.test(fragment))
}

/** `name: (my-folder)` and `Country [AU]:` offer a default, which depends on where and for whom they run. */
function withoutDefault(line: string): string {
  return line.replace(/(?<=\p{L}.*\s)(?:\([^()\x01]*\)|\[[^[\]\x01]*\])(?=[\s:?>]*$)/u, CUT)
}

function cutWords(text: string, words: string): string {
  const pieces = words.length < 2 ? [text] : text.split(words)
  return pieces.reduce((before, after) => {
    const insideWord = /\p{L}$/u.test(before) || /^\p{L}/u.test(after)
    return before + (insideWord ? words : CUT) + after
  })
}

export type StablePattern = { text: string } | { regex: string }

/** Undefined for a line that has no stable words. */
export function stablePattern(line: string, known: readonly string[]): StablePattern | undefined {
  const fragments = stableFragments(line, known)
  if (fragments.length === 0) return undefined
  return fragments.length === 1 ? { text: fragments.join('') } : { regex: fragments.map(escapeRegex).join('.*') }
}

/** A prompt without stable words, such as `>>> ` or a shell's, is known by how it ends. */
export function promptPattern(prompt: string, known: readonly string[]): StablePattern | undefined {
  const ending = /[^\p{L}\p{N}\s*/~]+(?=\s*$)/u.exec(prompt)?.[0]
  const sign = ending && (/[#$%]$/.exec(ending)?.[0] ?? ending.replace(/^[)\]'"]+(?=.)/, ''))
  return stablePattern(prompt, known) ?? (sign ? { regex: `${escapeRegex(sign)} *$` } : undefined)
}

/** Like `stablePattern`, but a longer question that merely contains these words does not match. */
export function wholePattern(line: string, known: readonly string[]): StablePattern | undefined {
  const fragments = stableFragments(line, known)
  const [first, last] = [fragments[0], fragments.at(-1)]
  if (first === undefined || last === undefined) return undefined
  const rest = line.slice(line.lastIndexOf(last) + last.length)
  const start = line.startsWith(first) ? '^' : ''
  const end = rest === '' ? '$' : escapeRegex(/^ ?[([]/.exec(rest)?.[0] ?? '')
  return start || end ? { regex: start + fragments.map(escapeRegex).join('.*') + end } : stablePattern(line, known)
}

/** Escapes no more than it must, since people read drafts. */
export function escapeRegex(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')
}

export function regexOf(pattern: StablePattern): string {
  return 'text' in pattern ? escapeRegex(pattern.text) : pattern.regex
}

export function asksYesOrNo(line: string): boolean {
  return YES_OR_NO.test(line)
}

/** The prompt of a shell, a debugger or an interpreter, which takes commands rather than an answer. */
export function takesCommands(prompt: string): boolean {
  return /(?:[>$#%❯»]|^\(\w+\)|^\s*\.{3}:?|\[\d+\]:)\s*$/.test(prompt)
}

export function isQuestion(line: string): boolean {
  return /[?:？：][\s\u2500-\u259f]*$|^\s*\? /.test(withoutDefault(line).replace(/\0\s*$/, '')) || asksYesOrNo(line)
}

import type { Language } from './language.js'
import { means, mentions, UNSPACED, WHOLE_WORD, wordsFor } from './words.js'

/** Words and signs, in order. In a script with no spaces, each character is one. */
export type Tokens = readonly string[]

let token: RegExp | undefined

export function tokensOf(text: string): string[] {
  token ??= new RegExp(String.raw`${WHOLE_WORD}|${UNSPACED}|\S`, 'gu')
  const plain = text.normalize('NFKC').replace(/[‘’‚`´“”„«»"]/g, "'")
  return plain.match(token) ?? []
}

/** The parts of an entry, which `...` separates. */
export function phrasesOf(entry: string): Tokens[] {
  return entry
    .split(/\.{3}|…/)
    .map(tokensOf)
    .filter((phrase) => phrase.length > 0)
}

/** Each index at which the phrase stands in the text. */
export function placesOf(phrase: Tokens, text: Tokens): number[] {
  return text.flatMap((_, at) => (phrase.every((word, offset) => isSameWord(word, text[at + offset])) ? at : []))
}

export const holds = (text: Tokens, phrase: Tokens): boolean => placesOf(phrase, text).length > 0

function isSameWord(one: string, other = ''): boolean {
  return one.toLowerCase() === other.toLowerCase() || isPlural(one, other) || isPlural(other, one)
}

/** `HTTPS` is no plural of `HTTP`, nor `as` of `a`. */
function isPlural(plural: string, word: string): boolean {
  const [long, short] = [plural.toLowerCase(), word.toLowerCase()]
  if (!plural.endsWith('s') || short.length < 3 || !/[aeiouy]\p{L}*$/u.test(short)) return false
  return [`${short}s`, short.replace(/(?<=s|x|z|ch|sh)$/, 'es'), short.replace(/y$/, 'ies')].includes(long)
}

/** The first word of a text that has one of these meanings, and that `quote` lacks. `auto-remove` is one word. */
export function unquotedWord(text: string, quote: string, ...meanings: (keyof Language)[]): string | undefined {
  const [words, quoted] = [tokensOf(text), tokensOf(quote)]
  const found = wordsFor(text, ...meanings).map((part) =>
    holds(words, tokensOf(part)) ? part : (words.find((word) => word.includes(part)) ?? part),
  )
  return found.find((word) => !holds(quoted, tokensOf(word)))
}

/** What else a text destroys, if `quote` names a thing and stops short: the `/login` of a path, or `and backups`. */
export function unquotedObject(text: string, quote: string): string | undefined {
  const [words, last = []] = [tokensOf(text), phrasesOf(quote).at(-1)]
  const [at] = placesOf(last, words)
  const namesThing = mentions(quote, 'destroying') && !mentions(last.at(-1) ?? '', 'destroying')
  if (at === undefined || !namesThing) return undefined
  const [next = '', ...rest] = words.slice(at + last.length).filter((word) => /[\p{L}\p{N}/]/u.test(word))
  if (next === '/') return rest[0] && `/${rest[0]}`
  const others = rest.join(' ')
  return means(next, 'and') && !mentions(others, 'its', 'done') ? `${next} ${others}` : undefined
}

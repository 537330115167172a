import { CHINESE } from './chinese.js'
import { ENGLISH } from './english.js'
import { FRENCH } from './french.js'
import { GERMAN } from './german.js'
import { JAPANESE } from './japanese.js'
import type { Language } from './language.js'
import { PORTUGUESE } from './portuguese.js'
import { RUSSIAN } from './russian.js'
import { SPANISH } from './spanish.js'

export const LANGUAGES = [ENGLISH, GERMAN, FRENCH, SPANISH, PORTUGUESE, RUSSIAN, CHINESE, JAPANESE]

/** A character of a script that puts no spaces between words. */
export const UNSPACED = String.raw`[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}ー]`
/** A letter or a digit of any other script. */
const LETTER = String.raw`(?:(?!${UNSPACED})[\p{L}\p{N}\p{M}])`
/** A hyphen, an underscore or a dot inside a word is part of it. */
export const WHOLE_WORD = `${LETTER}+(?:[-_.]+${LETTER}+)*`

type Meaning = keyof Language

// Built at first use, since most runs read no question.
const regexes = new Map<string, RegExp>()

function regexFor(meanings: readonly Meaning[], whole: boolean): RegExp {
  const key = `${meanings} ${whole}`
  const known = regexes.get(key)
  if (known) return known
  const words = LANGUAGES.flatMap((language) => meanings.flatMap((meaning) => language[meaning].split('|')))
  const [unspaced, spaced] = [true, false].map((wanted) =>
    words
      .filter((word) => word >= '\u2e80' === wanted)
      .join('|')
      .replaceAll('~', String.raw`\p{L}*`),
  )
  const inText = `(?<!${LETTER}[_.]?)(?:${spaced})(?![_.]?${LETTER})|${unspaced}`
  const regex = whole ? new RegExp(`^(?:${spaced}|${unspaced})$`, 'iu') : new RegExp(inText, 'giu')
  regexes.set(key, regex)
  return regex
}

/** The words in a text that have one of these meanings, in any language. */
export const wordsFor = (text: string, ...meanings: Meaning[]): string[] => text.match(regexFor(meanings, false)) ?? []

export const mentions = (text: string, ...meanings: Meaning[]): boolean => wordsFor(text, ...meanings).length > 0

/** Whether a label is no more than such a word. It may show its hot key, as in `是(Y)`, or be spaced out. */
export function means(label: string, ...meanings: Meaning[]): boolean {
  const word = label.replace(/[(（]\w[)）]|[.!]$|(?<=[^\0-\u2e7f]) +/g, '').trim()
  return regexFor(meanings, true).test(word)
}

/** What a caller's answer says, if it is a yes or a no. */
export function yesOrNo(answer: string): 'yes' | 'no' | undefined {
  if (/^(?:y|true)$/i.test(answer.trim()) || means(answer, 'yes')) return 'yes'
  return /^(?:n|false)$/i.test(answer.trim()) || means(answer, 'no') ? 'no' : undefined
}

/** Whether a prompt only tells how to answer, as `Enter your choice:` does. */
export function isGeneric(prompt: string): boolean {
  const rest = prompt.replace(regexFor(['choose', 'number', 'filler', 'default', 'yes', 'no'], false), '')
  return !new RegExp(String.raw`\p{L}{2}|${UNSPACED}`, 'u').test(rest)
}

import { labelsOf } from '../labels.js'
import type { Widget } from '../looks/look.js'
import { holds, phrasesOf, placesOf, type Tokens, tokensOf } from '../words/phrase.js'
import { lettersIn, questionIn } from '../words/text.js'
import { means } from '../words/words.js'

// Brackets at the end of a prompt hold its default or an example. Square ones hold a default anywhere but at the start.
const DEFAULTS =
  /(?!^)(?:\s*(?:\([^()]*\)|\[[^[\]]*\]))+(?=[\s:：?？>]*$)|(?<=\S\s*)\[[^[\]]*\]|\([^()]*default[^()]*\)/gi
const BETWEEN_SENTENCES = /\n|(?<=[.!?]['"’”)]?)\s+(?=[\p{Lu}\p{Lo}¿'"‘“])|(?<=[。！？])/u
const ASKS = /[?？]/

/** The words of a question that entries are matched against. Of a yes or no, only the sentence that asks. */
export function subjectOf({ text, written, keys, list, kind }: Widget, isYesOrNo: boolean): string {
  // Choices with no question are known by their labels.
  if (keys && !text) return `${labelsOf(keys.keys).join(' ')} ${written}`
  if (list && !/\p{L}/u.test(written)) return `${labelsOf(list.options).join(' ')} ${written}`
  // A numbered list's own prompt counts, though it is left out of the text where it only says to choose.
  const whole = list?.options[0]?.number === undefined ? text : written
  const lines = written.includes('\n') ? written.split('\n').map(questionIn).join('\n') : text
  const asking = isYesOrNo ? askingSentence(lines) : whole
  // The letters of `(O)kay/(Q)uit` are no defaults, and neither is the `(again)` after a password's prompt.
  if (keys && keys.start >= written.length - 2) return asking
  return asking.replace(DEFAULTS, (note) => (kind === 'password' && means(lettersIn(note), 'again') ? note : ' '))
}

/** The last sentence with a question mark, and those with one just before it. Without any, the last sentence. */
function askingSentence(text: string): string {
  const sentences = text.split(BETWEEN_SENTENCES).filter((sentence) => /[\p{L}\p{N}]/u.test(sentence))
  const last = sentences.findLastIndex((sentence) => ASKS.test(sentence))
  if (last < 0) return sentences.at(-1) ?? ''
  const first = sentences.findLastIndex((sentence, index) => index < last && !ASKS.test(sentence)) + 1
  return sentences.slice(first, last + 1).join(' ')
}

/** All that a question shows. What follows its `?` may have been read as the text in its field. */
export const printedOf = ({ written, field, footer = '' }: Widget): string =>
  `${written} ${field?.value ?? ''} ${footer}`

/** An entry may quote more than the subject, such as a hint or what leads up to it, but not only that. */
export function fits(entry: string, subject: string, widget: Widget): boolean {
  const [phrases, own] = [phrasesOf(entry), tokensOf(subject)]
  const unquoted = own.filter((token) => !/['()]/.test(token))
  // A variable's name may stand for a question, as `project_name` does.
  const isName = (phrase: Tokens) => widget.kind !== 'confirm' && holds(own, [phrase.join('_')])
  if (phrases.every((phrase) => holds(own, phrase) || holds(unquoted, phrase) || isName(phrase))) return true
  const all = tokensOf(printedOf(widget))
  const counts = indexesOfWords(own, all)
  const places = phrases.map((phrase) => placesOf(phrase, all).map((at) => phrase.map((_, offset) => at + offset)))
  return places.every((found) => found.length > 0) && places.flat(2).some((index) => counts.has(index))
}

/** The last places in `whole` at which the words of `part` stand in their order. */
function indexesOfWords(part: Tokens, whole: Tokens): Set<number> {
  const words = part.filter((token) => /[\p{L}\p{N}]/u.test(token))
  for (let start = whole.length - 1; start >= 0; start--) {
    const indexes: number[] = []
    for (let at = start; at < whole.length && whole[start] === words[0]; at++) {
      if (whole[at] === words[indexes.length]) indexes.push(at)
    }
    if (indexes.length === words.length) return new Set(indexes)
  }
  return new Set()
}

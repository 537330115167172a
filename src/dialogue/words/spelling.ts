import { Refused } from '../outcome.js'
import { LANGUAGES } from './words.js'

// As in `Type "DELETE" to confirm`, `type YES` and `(Type 'yes' in capital letters)`.
const DEMANDED = /\b[Tt]ype (?:in )?(?:['"`‘“](?<quoted>[^'"`’”]+)['"`’”]|(?<capitals>[A-Z]{2,})\b)/g
const IN_CAPITALS = /\b(?:upper-?case|capital letters|all caps)\b/i

/** How a question with no set of keys spells this `yes` or `no`. Its default shows that, as in `[n]:` or `[non]:`. */
export function spelledAsAsked(answer: string, written: string, preset: string): string {
  const meaning = answer.toLowerCase()
  if (meaning !== 'yes' && meaning !== 'no') return answer
  const demanded = [...written.matchAll(DEMANDED)].map(({ groups }) => groups?.quoted ?? groups?.capitals)
  const isOwnWord = IN_CAPITALS.test(written) ? /\byes\b/i.test(written) : demanded.length > 0
  const isGiven = IN_CAPITALS.test(written) ? answer === 'YES' : demanded.includes(answer)
  if (meaning === 'yes' && isOwnWord && !isGiven)
    throw new Refused('no_option', 'the question wants a word of its own for yes. Give it exactly')
  const pair = pairsFor(written, preset).find((words) => words.includes(preset.toLowerCase()))
  const word = pair?.[meaning === 'yes' ? 0 : 1]
  if (!word || word === meaning) return answer
  return preset === preset.toLowerCase() ? word : word.charAt(0).toUpperCase() + word.slice(1)
}

function pairsFor(written: string, preset: string): string[][] {
  const first = (words: string) => words.split('|')[0] as string
  // `ja` is also the code of a language, so a word of two letters counts only in a question.
  const languages = /[?？]/.test(written) || !/^[a-z]{2}$/i.test(preset) ? LANGUAGES : LANGUAGES.slice(0, 1)
  const pairs = languages.map(({ yes, no }) => [first(yes), first(no)])
  // Spanish shares its no with English.
  return [['y', 'n'], ['true', 'false'], ...(written.includes('¿') ? pairs.slice(1) : pairs)]
}

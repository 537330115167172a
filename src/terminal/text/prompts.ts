import { squeeze } from './squeeze.js'

const ENDS_LIKE_A_PROMPT = /(?:[:?>$#\])»›❯：？]\s*|[^.…\s]\s+)$/
const OPENS_LIKE_A_QUESTION = /^\s*[?◆]\s/
const ENDS_LIKE_A_COMMAND_PROMPT = /(?:[$#>%❯]|^\.\.\.|^\(\w+\)) $|[$#>]$/
const ASKS_OUTRIGHT = /[?？](?:\s|$)|\by(?:es)? ?\/ ?no?\b/i
const ENDS_LIKE_A_LABEL = /[:：][\s█▌_│]*$/
const MARKED_AS_ANSWERED = /^\s*[✔✓√◇]/
const ASKS_FOR_A_KEY = new RegExp(
  [
    /\b(?:press|hit|strike)\b.{0,20}(?:\b(?:enter|return|space(?:bar)?|key)\b|[⏎↵])/,
    /\b(?:press|hit|type) \W?\w\W? to\b|^\W*-- ?\(?more\b|^\(end\)/,
    /\b(?:enter|return|any key)\W{1,3}to\b/,
    /(?:drücke|appuyez|pulse|presione|pressione|premi|premere|druk|tryck|naciśnij|нажмите).{0,30}(?:enter|eingabe|taste|entrée|touche|intro|tecla|invio|tasto|toets|tangent|klawisz|клавиш|ввод)/,
    /(?:enter|eingabetaste|taste)\W+drücken|按.{0,8}(?:键|鍵|回车|enter)|(?:キー|enter).{0,3}押|(?:키|enter).{0,3}누르/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'i',
)
const ASKS_FOR_A_VALUE = /^\W*(?:please|enter|type|select|choose|pick)\b|pass(?:word|phrase)[^:]*:$/i
const WORD = /[\p{L}\p{N}]+/gu

/** What a program shows in place of a password's characters. */
export const MASKS = /^[*•●▪·]+$/

/** What a text field draws after its text: a cursor, a border, or a sign that there is more. */
export const FIELD_END = /[\s█▌▏▎_|│┃║$>…]+$/

/** Whether an unfinished line could be asking for something. Only ever one sign among others. */
export function looksLikePrompt(line: string): boolean {
  return (
    looksLikeCommandPrompt(line) ||
    ENDS_LIKE_A_PROMPT.test(line.slice(-200)) ||
    OPENS_LIKE_A_QUESTION.test(line.slice(0, 200))
  )
}

/** The narrower shape of a shell's or a REPL's prompt, which ordinary output rarely has. */
export function looksLikeCommandPrompt(line: string): boolean {
  return ENDS_LIKE_A_COMMAND_PROMPT.test(line.slice(-200))
}

/** It has a question mark or offers yes and no, which a progress line does not. */
export function asksOutright(line: string): boolean {
  return ASKS_OUTRIGHT.test(line.slice(-200))
}

/** Such as "Please enter your name", and not "Please wait". */
export function asksForValue(line: string): boolean {
  return ASKS_FOR_A_VALUE.test(line) && !/wait|\.\.\.|…/i.test(line)
}

/** Such as "Press Enter to continue...", in the commonest languages. */
export function asksForKey(line: string): boolean {
  return ASKS_FOR_A_KEY.test(line.slice(-200))
}

/** For a line that the cursor is not on, where trailing blanks and brackets say nothing. */
export function looksLikeQuestion(line: string): boolean {
  return asksOutright(line) || OPENS_LIKE_A_QUESTION.test(line) || ENDS_LIKE_A_LABEL.test(line.slice(-200))
}

export function isMarkedAsAnswered(line: string): boolean {
  return MARKED_AS_ANSWERED.test(line)
}

/** The words alone, each followed by a space. They stay the same when marks, borders and spinners change. */
export function wordsOf(text: string): string {
  const words = text.match(WORD)
  return words ? `${words.join(' ')} ` : ''
}

/** Whether `line` starts with the words of `question`. Its default and key help need not be repeated. */
export function repeatsQuestion(line: string, question: string): boolean {
  const head = /^.*?[\p{L}\p{N}].*?(?=\s*(?:[([][^)\]]*[)\]]\s*)*(?:[?:：？›‣»…]|$))/u.exec(question.slice(0, 200))
  return head ? wordsOf(line).startsWith(wordsOf(head[0])) : squeeze(line).startsWith(squeeze(question))
}

/** Whether `line` ends in `typed`, or in masks. Only the end is compared, since a long text may have scrolled. */
export function endsInTyped(line: string, typed: string): boolean {
  const end = squeeze(typed.slice(-200)).slice(-8).toLowerCase()
  if (!end) return false
  const whole = line.slice(-400).toLowerCase()
  const shown = whole.replace(FIELD_END, '')
  if (MASKS.test(shown.slice(-1))) return true
  // One letter is also the end of many a word.
  if (end.length === 1 && /\p{L}{2}$/u.test(shown)) return false
  return squeeze(shown).endsWith(end) || squeeze(whole).endsWith(end)
}

import type { Lines } from './lines.js'
import { looksLikePrompt } from './text/prompts.js'
import type { Transcript } from './transcript.js'

const LONGEST_QUESTION = 2000
const MOST_MENU_ROWS = 15

const ASKS_FOR_A_KEY = new RegExp(
  [
    /\b(?:press|hit|strike)\b.{0,20}(?:\b(?:enter|return|space(?:bar)?|key)\b|[⏎↵])/,
    /\b(?:enter|return|any key)\W{1,3}to\b/,
    /(?:drücke|appuyez|pulse|presione|pressione|premi|premere|druk|tryck|naciśnij|нажмите).{0,30}(?:enter|eingabe|taste|entrée|touche|intro|tecla|invio|tasto|toets|tangent|klawisz|клавиш|ввод)/,
    /(?:enter|eingabetaste|taste)\W+drücken|按.{0,8}(?:键|鍵|回车|enter)|(?:キー|enter).{0,3}押|(?:키|enter).{0,3}누르/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'i',
)
const ENDS_IN_A_QUESTION = /(?:[?？]|\by(?:es)? ?\/ ?no?\b)\W*$|[?？] *[([][^)\]]*[)\]]\W*$/i
const ASKS_FOR_A_VALUE = /^\W*(?:please|enter|type|select|choose|pick)\b/i
const POINTED_OPTION = /^[\s│]*(?:[❯›▸➤>]|●|\(\*\)) +\S/
const OTHER_OPTION = /^[\s│]*(?:○ |\( \) | {2})\S/

/**
 * Whether the output since the offset `from` ends in something that asks. It decides where the system only says that a
 * program listens, which ssh always does. So the last words of a quiet job must not pass.
 */
export function seemsToAsk(transcript: Transcript, lines: Lines, from: number): boolean {
  const text = transcript.slice(Math.max(from, transcript.end - LONGEST_QUESTION))
  if (transcript.lastLineIsPlain) {
    if (looksLikePrompt(text.slice(text.lastIndexOf('\n') + 1))) return true
  } else if (looksLikePrompt(lines.view().prompt) && lines.promptStart(from) !== undefined) return true
  const rows = text.trimEnd().split('\n').slice(-MOST_MENU_ROWS)
  const last = rows.at(-1) ?? ''
  if (
    ASKS_FOR_A_KEY.test(last) ||
    ENDS_IN_A_QUESTION.test(last) ||
    (ASKS_FOR_A_VALUE.test(last) && !/wait|\.\.\.|…/i.test(last))
  )
    return true
  const menu = rows.slice(rows.findLastIndex((row) => !POINTED_OPTION.test(row) && !OTHER_OPTION.test(row)) + 1)
  return menu.length > 1 && menu.filter((row) => POINTED_OPTION.test(row)).length === 1
}

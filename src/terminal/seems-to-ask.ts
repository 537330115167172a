import type { Lines } from './lines.js'
import { asksForKey, asksForValue, looksLikePrompt } from './text/prompts.js'
import type { Transcript } from './transcript.js'

const LONGEST_QUESTION = 2000
const MOST_MENU_ROWS = 15

const ENDS_IN_A_QUESTION = /(?:[?？]|\by(?:es)? ?\/ ?no?\b)\W*$|[?？] *[([][^)\]]*[)\]]\W*$/i
const POINTED_OPTION = /^[\s│]*(?:[❯›▸➤>]|●|\(\*\)) +\S/
const OTHER_OPTION = /^[\s│]*(?:○ |\( \) | {2})\S/

/**
 * Whether the output since the offset `from` ends in something that asks. This decides when the system only says that a
 * program listens, as ssh always does. So the last words of a quiet job must not pass.
 */
export function seemsToAsk(transcript: Transcript, lines: Lines, from: number): boolean {
  const text = transcript.slice(Math.max(from, transcript.end - LONGEST_QUESTION))
  if (transcript.lastLineIsPlain) {
    if (looksLikePrompt(text.slice(text.lastIndexOf('\n') + 1))) return true
  } else if (lines.promptStart(from) !== undefined) {
    if (looksLikePrompt(lines.view().prompt) || placedTheCursor(transcript)) return true
  }
  return endsInQuestion(text)
}

/** Whether the last whole lines are a question or a menu. */
export function endsInQuestion(text: string): boolean {
  const rows = text.trimEnd().split('\n').slice(-MOST_MENU_ROWS)
  const last = rows.at(-1) ?? ''
  if (asksForKey(last) || ENDS_IN_A_QUESTION.test(last) || asksForValue(last)) return true
  const menu = rows.slice(rows.findLastIndex((row) => !POINTED_OPTION.test(row) && !OTHER_OPTION.test(row)) + 1)
  return menu.length > 1 && menu.filter((row) => POINTED_OPTION.test(row)).length === 1
}

/** A line editor ends its prompt by putting the cursor where the answer goes. A job's message just stops. */
function placedTheCursor(transcript: Transcript): boolean {
  const last = [...transcript.pieces(transcript.end)].at(-1)?.[0]
  return typeof last === 'object' && last.op === 'column' && last.n > 0
}

import type { Widget } from '../looks/look.js'
import { lettersIn } from '../words/text.js'

/** Whether two readings are of one question. Its mark, its default and what is typed or ticked may differ. */
export function isSameQuestion(one: Widget, other: Widget): boolean {
  // git opens one path for each message of a rebase.
  if (one.file || other.file) return one.file === other.file
  if (wordsOf(one) === wordsOf(other)) return true
  // Some lists repeat what is ticked after their question.
  const placeOf = ({ row, text }: Widget) => `${row} ${text.split(' ', 1)}`
  return one.kind === 'check' && other.kind === 'check' && placeOf(one) === placeOf(other) && shareOption(one, other)
}

function wordsOf({ text, kind, parts }: Widget): string {
  const fields = kind === 'form' ? (parts?.widgets.map((part) => part.text) ?? []) : []
  return lettersIn([text.replace(/(?<=\S\s*)\[[^[\]]*\]/g, ''), ...fields].join(' '))
}

const shareOption = (one: Widget, other: Widget): boolean =>
  !!one.list?.options.some(({ label }) => other.list?.options.some((option) => option.label === label))

/** A menu, a set of keys, a password or a drawn field is no line of a log, even where its reader is out of our sight. */
export function isSureToAsk({ buttons, list, keys, kind, field }: Widget): boolean {
  const isMenu = list?.focus !== undefined && list.options[0]?.number === undefined
  return !!buttons || !!keys || isMenu || kind === 'password' || kind === 'check' || field?.style === 'drawn'
}

// Such as `gpg>`, `Update>>`, `(Pdb)` and `Command (m for help):`. A sign below a question is none.
const COMMAND_PROMPT = /\S[$#%>]$|^[$#%>]+$|^\(\w+\)$|^(?:\w+ )?command \(/i

export const isCommandPrompt = ({ written, text }: Widget): boolean =>
  COMMAND_PROMPT.test(written) || COMMAND_PROMPT.test(text)

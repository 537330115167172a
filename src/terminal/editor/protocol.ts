/*
 * The stand-in, bin/editor.cjs, talks through the terminal, which is the one way out of every sandbox. Each message is
 * an escape that draws nothing: `ESC ] 7771 ; ID ; VERB ; FIELD... BEL`.
 *
 *   it says   open;PATH;CONTENT    and at the end   closed   or   failed;WHY
 *   we say    save;CONTENT   or   keep;
 *
 * Fields are escaped as in a URL. That is one of the forms in which secrets are masked, so recordings hide them.
 */

import { percentEncode } from '../text/percent-encode.js'

export const EDITOR_MARK = '\x1b]7771;'

/** How the stand-in's prompt ends. */
export const PROMPT_END = 'Ctrl+C cancels):'

export const LARGEST_FILE_BYTES = 1024 * 1024

export interface Message {
  id: string
  verb: string
  fields: Buffer[]
}

const MESSAGE = new RegExp(`${EDITOR_MARK}(\\w+);(\\w+)([^\x07]*)\x07`, 'g')

export function messagesIn(output: string): Message[] {
  return Array.from(output.matchAll(MESSAGE), ([, id = '', verb = '', fields = '']) => ({
    id,
    verb,
    fields: fields.split(';').slice(1).map(decode),
  }))
}

/** Without content, the file stays as it is. */
export function replyTo(id: string, content: Buffer | undefined): string {
  return `${EDITOR_MARK}${id};${content ? `save;${percentEncode(content)}` : 'keep;'}\x07`
}

const decode = (field: string): Buffer =>
  Buffer.from(
    field.replace(/%(..)/g, (_, hex: string) => String.fromCharCode(Number.parseInt(hex, 16))),
    'latin1',
  )

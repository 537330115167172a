import type { Edit, Replacement } from '../../terminal/editor/open-file.js'
import { LARGEST_FILE_BYTES } from '../../terminal/editor/protocol.js'
import { MASK, type Secrets } from '../../terminal/secrets.js'
import { Refused } from '../outcome.js'
import { type FileText, readFileText } from './file-text.js'

const LONGEST_QUOTE = 80

const refusal = (why: string) => new Refused('not_taken', `nothing was written: ${why}`)

/** The file's new content, or undefined if it is to stay as it is. Throws `Refused`. */
export function applyEdit(content: Buffer, edit: Edit, secrets: Secrets): Buffer | undefined {
  if (edit === '') return undefined
  const file = readFileText(content)
  const result = typeof edit === 'string' ? rewritten(file, edit, secrets) : replaced(file, edit.replace, secrets)
  if (result.length > LARGEST_FILE_BYTES) throw refusal(`the file would be over ${LARGEST_FILE_BYTES} bytes`)
  return result
}

function rewritten(file: FileText, text: string, secrets: Secrets): Buffer {
  if (/^(?:y|n|yes|no|true|false)$/i.test(text.trim()) && !text.includes('\n')) {
    throw refusal(
      `"${text}" would become the whole file. Give its new content, or an empty answer to leave it as it is`,
    )
  }
  const masks = (some: string) => some.split(MASK).length
  // Stars that the file has of its own may stay, as long as the secrets do.
  const lost = secrets.spansIn(file.text).some(([start, end]) => !text.includes(file.text.slice(start, end)))
  if (lost && masks(text) > masks(file.text)) {
    throw refusal(`${MASK} stands for a secret in the file, and would overwrite it. Use replace on the text around it`)
  }
  return file.bytesOf(text, 'utf8')
}

/** Each `old` is looked for in the file as it was, so one replacement never feeds the next. */
function replaced(file: FileText, replacements: readonly Replacement[], secrets: Secrets): Buffer {
  const { text } = file
  const hidden = secrets.spansIn(text)
  const places = replacements.map((each) => {
    if (!file.isUtf8 && /[^\0-\x7f]/.test(each.new)) throw refusal('the file is not UTF-8, so new text must be ASCII')
    const old = text.includes('\r') ? each.old : each.old.replaceAll('\r\n', '\n')
    const start = placeOf(old, text, hidden)
    const end = start + old.length
    if (each.new.includes(MASK) && hidden.some(([from, to]) => from < end && start < to)) {
      throw refusal(`${MASK} stands for a secret in the file, and would overwrite it`)
    }
    return { ...each, start, end }
  })
  let result = ''
  let at = 0
  for (const place of places.sort((one, other) => one.start - other.start)) {
    if (place.start < at) throw refusal(`${quote(place.old)} overlaps another replacement`)
    result += text.slice(at, place.start) + place.new
    at = place.end
  }
  return file.bytesOf(result + text.slice(at), file.isUtf8 ? 'utf8' : 'latin1')
}

function placeOf(old: string, text: string, hidden: readonly (readonly [number, number])[]): number {
  if (old === '' && text !== '') throw refusal('old is empty')
  if (old === '') return 0
  // Finding a part of a secret would tell what it is, a letter at a time.
  const isInside = (at: number) => hidden.some(([from, to]) => from < at && at < to)
  const found: number[] = []
  for (let at = text.indexOf(old); at >= 0 && found.length < 2; at = text.indexOf(old, at + 1)) {
    if (!isInside(at) && !isInside(at + old.length)) found.push(at)
  }
  const [start] = found
  if (start === undefined) throw refusal(`${quote(old)} is not in the file`)
  if (found.length > 1) throw refusal(`${quote(old)} is in the file more than once. Quote more of the text around it`)
  return start
}

// Only whole lines are left out, since a secret that is cut in two could no longer be masked.
function quote(text: string): string {
  const cut = text.indexOf('\n', LONGEST_QUOTE)
  return JSON.stringify(cut < 0 ? text : `${text.slice(0, cut)}...`)
}

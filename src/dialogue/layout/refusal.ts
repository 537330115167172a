import { MASKS } from '../../terminal/text/prompts.js'
import { isKeyHelp } from '../words/key-help.js'
import type { Area } from './area.js'
import { OPEN_MARK } from './marks.js'

const AFTER_SIGN = /(?<=^\s*(?:>>?|[›▸❯]) +)\S.*/

/**
 * The area without the error below a question that has just refused `answer`, if there is one. Its sign would make it
 * read as an option, or as a field.
 */
export function withoutError(area: Area, answer: string): Area | undefined {
  const at = area.lines.findLastIndex(({ text }) => text && !isKeyHelp(text))
  const above = area.lines.findLast(({ text }, index) => text && index < at)
  const error = AFTER_SIGN.exec(area.lines[at]?.text ?? '')?.[0]
  if (!error || !OPEN_MARK.test(above?.text ?? '') || area.cursor?.line === at) return undefined
  const content = error.replace(/\s*[█▏▎]$/, '')
  if (content === answer.trim() || MASKS.test(content)) return undefined
  return { ...area, lines: area.lines.map((line, index) => (index === at ? { ...line, text: '' } : line)) }
}

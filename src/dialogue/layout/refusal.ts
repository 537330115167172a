import { MASKS } from '../../terminal/text/prompts.js'
import { isKeyHelp } from '../words/key-help.js'
import type { Area } from './area.js'
import { startOfWrapped } from './heading.js'
import type { Line } from './line.js'
import { OPEN_MARK } from './marks.js'

/** The words of an error. */
export const AFTER_SIGN = /(?<=^\s*(?:>>?|[›▸❯]) +)\S.*/

/** An answer whose question has stayed in its place. Once typing starts again, only the error that it got is left. */
export interface Entered {
  answer?: string
  error?: string
}

/** The error below a question that has refused its answer. It would be read as an option, or as a field. */
export function errorLine(area: Area, { answer, error }: Entered): Line | undefined {
  if (!answer && !error) return undefined
  const { lines, cursor } = area
  const at = lines.findLastIndex(({ text }) => text && !isKeyHelp(text))
  const above = lines.findLastIndex(({ text }, index) => text && index < at)
  const [question, own] = [lines[above]?.text ?? '', lines[at]?.text ?? '']
  if (cursor ? cursor.line !== above : !(OPEN_MARK.test(question) || startOfWrapped(area, above))) return undefined
  if (!answer) return own === error ? lines[at] : undefined
  const content = AFTER_SIGN.exec(own)?.[0].replace(/\s*[█▏▎]$/, '')
  const isError = content ? content !== answer.trim() && !MASKS.test(content) : cursor && at > above + 1
  return isError ? lines[at] : undefined
}

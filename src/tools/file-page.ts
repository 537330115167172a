import type { Question } from '../dialogue/types.js'
import { pageEnd } from '../sessions/output-log/bytes.js'
import type { Cursor } from '../sessions/reader.js'
import type { Session } from '../sessions/session.js'
import type { Settings } from '../sessions/settings.js'
import { withinLines } from './results/trim.js'

/** Output may have taken up the result's whole page. */
const SMALLEST_PAGE_BYTES = 256
const SHARE_OF_LINES = 0.7

interface Limits {
  settings: Settings
  maxBytes: number
  /** The call tried to answer, so its caller knows the file. */
  answering?: boolean
}

/** An editor's question with the next page of its file, and the cursor after it. After the last page, a poll starts again. */
export function pageOfFile(
  session: Session,
  asked: Question | undefined,
  { settings, maxBytes, answering }: Limits,
): { question: Question | undefined; file: Cursor['file'] } {
  const id = session.terminal.openFile?.id
  if (asked?.content === undefined || id === undefined) return { question: asked, file: undefined }
  const { content, ...question } = asked
  const seen = session.reader.seen.file?.id === id ? session.reader.seen.file : undefined
  if (seen && seen.end >= content.length && answering) return { question, file: seen }
  const start = seen && seen.end < content.length ? seen.end : 0
  const rest = Buffer.from(content.slice(start))
  const pageOf = (bytes: number) => rest.toString('utf8', 0, pageEnd(rest, bytes))
  const page = pageOf(withinLines(settings, SHARE_OF_LINES, Math.max(maxBytes, SMALLEST_PAGE_BYTES), pageOf))
  const end = start + page.length
  return { question: { ...question, content: page, ...(end < content.length && { more: true }) }, file: { id, end } }
}

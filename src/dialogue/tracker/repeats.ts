import type { LinesView } from '../../terminal/lines.js'
import {
  endsInTyped,
  isMarkedAsAnswered,
  looksLikePrompt,
  looksLikeQuestion,
  repeatsQuestion,
  wordsOf,
} from '../../terminal/text/prompts.js'
import type { Terminal } from '../../terminal/types.js'

/** Something that a pattern looks for in text. */
export interface Finder {
  find(text: string): { start: number; end: number } | undefined
}

/** A line that has had its answer: the one that matched before the typing, or the question at the cursor. */
export interface Answered {
  /** What matched it, if anything did. */
  finder: Finder | undefined
  /** The line, as it was when the typing began. */
  text: string
  /** It looks like a question. Otherwise it may be a message, such as "ready", that counts each time it is printed. */
  asks: boolean
  /** The cursor stood in it. */
  atCursor: boolean
  /** The lines below it, down to the cursor: a field, or a list. */
  below: readonly string[]
  /** A transcript offset in it, and the row that this went to, once that has been looked up. */
  offset: number
  row?: number | undefined
  /** Text before this offset still counts, because it was typed at without any match. */
  unreadUpTo: number
  /** The transcript's end at the last key of the answer. */
  answeredAt: number
  answer: string
}

/**
 * What to make of a match that may be an answered question again.
 * - `new`: it counts.
 * - `old`: it does not, as the terminal looks now.
 * - `open`: it is the question at the cursor, and counts once the program has stopped writing.
 * - `doubtful`: it stands where the answered one did, or the cursor has left it. It counts if the program goes on waiting.
 */
export type Verdict = 'new' | 'old' | 'open' | 'doubtful'

/** A match that is to be judged. */
export interface MatchedLine {
  finder: Finder
  /** Its transcript offsets. */
  start: number
  end: number
  /** Its line in the transcript. */
  line: string
}

/** Tells a question that is asked again from one that is only drawn again, or repeated beside its answer. */
export function judgeRepeat(terminal: Terminal, questions: readonly Answered[], matched: MatchedLine): Verdict {
  const { finder, start } = matched
  for (let index = questions.length - 1; index >= 0; index--) {
    const question = questions[index] as Answered
    if (start < question.unreadUpTo || (question.finder !== finder && !finder.find(question.text))) continue
    const verdict = compare(terminal, question, matched)
    if (verdict !== 'new') return verdict
  }
  return 'new'
}

function compare(terminal: Terminal, question: Answered, matched: MatchedLine): Verdict {
  const { transcript, lines } = terminal
  const { finder, start, end, line } = matched
  const cursorWentBack = transcript.movedAt >= question.offset
  const isAfterAnswer = start >= question.answeredAt
  // The usual cases need no look at the rows.
  if (isAfterAnswer && !cursorWentBack) {
    if (question.asks && start >= transcript.lineStart) return showsAnswer(line, question) ? 'old' : 'open'
    // It begins in new lines above the prompt, which may be about something else.
    if (question.asks && end > transcript.lineStart) return 'open'
    if (!mayRepeat(question, matched)) return 'new'
  }
  const row = lines.rowAt(start)
  const view = lines.view()
  question.row ??= lines.rowAt(question.offset)
  const inPlace = row !== undefined && row === question.row
  const moved = !inPlace && cursorWentBack && hasMoved(question, view) && repeatsQuestion(line, question.text)
  if (!inPlace && !moved && !mayRepeat(question, matched)) return 'new'
  if (!isAfterAnswer) {
    const isRedrawn = cursorWentBack && question.finder === finder
    return (question.asks ? inPlace || moved || question.atCursor : inPlace && isRedrawn) ? 'old' : 'new'
  }
  if (row === undefined || !isOpen(view, row, finder, question)) return 'old'
  if (question.atCursor && row !== view.row) return inPlace ? 'old' : 'doubtful'
  return inPlace && repeatsQuestion(view.lines[row - view.top] as string, question.text) ? 'doubtful' : 'open'
}

/** The question has been rubbed out, as a frame is when a log line goes above it. */
function hasMoved({ asks, row, text }: Answered, view: LinesView): boolean {
  const now = row === undefined || row < view.top ? text : (view.lines[row - view.top] ?? '')
  return asks && wordsOf(now) !== wordsOf(text)
}

/** Whether a line in another place may be the program's account of the question, such as "Install docs: yes". */
function mayRepeat(question: Answered, { finder, line }: MatchedLine): boolean {
  const { asks, atCursor, text } = question
  if (asks && atCursor && question.finder === finder) return true
  const [words, asked] = [wordsOf(line), wordsOf(text)]
  if (words === asked) return (asks && atCursor) || (isMarkedAsAnswered(line) && !isMarkedAsAnswered(text))
  const isAnswered = showsAnswer(line, question) || isMarkedAsAnswered(line)
  if (!asks) return asked !== '' && words.startsWith(asked) && (isAnswered || wordsOf(labelOf(line)) === asked)
  // Another pattern may be looking for a message that has the question's words.
  return question.finder === finder || (isAnswered && repeatsQuestion(line, text))
}

/** What stands before the value in a line such as "Region: us-east". */
function labelOf(line: string): string {
  return line.slice(0, Math.max(0, line.search(/[:?：？=›…·]/)))
}

/** Whether the question in `row` is the one that the terminal waits at. */
function isOpen(view: LinesView, row: number, finder: Finder, question: Answered): boolean {
  const line = row === view.row ? view.prompt : view.lines[row - view.top]
  // Lines lose the blanks at their end, which a pattern may have.
  if (line === undefined || !(finder.find(line) ?? finder.find(`${line} `) ?? finder.find(`${line}\n`))) return false
  if (showsAnswer(line, question)) return false
  if (isMarkedAsAnswered(line) && !isMarkedAsAnswered(question.text)) return false
  if (row === view.row) return true
  const below = view.lines.slice(row - view.top + 1)
  const hasText = (each: string) => each.trim() !== ''
  // The cursor has left a prompt. A log line may have done that, if the prompt is as it was and nothing else asks.
  if (question.atCursor) {
    return line.trim() === question.text.trim() && below.some(hasText) && !asksBelow(view, row, () => false)
  }
  // Its list or its field is gone.
  if (question.below.some(hasText) && !below.some(hasText)) return false
  const known = new Set(question.below.map(wordsOf))
  if (below.some((each) => !known.has(wordsOf(each)) && endsInTyped(each, question.answer))) return false
  return !asksBelow(view, row, (each) => known.has(wordsOf(each)))
}

function showsAnswer(line: string, { text, answer }: Answered): boolean {
  if (line.endsWith(text.slice(-20)) && text !== '') return false
  // Libraries spell out a yes or a no that was given as one letter.
  const spelled = /^[yn]$/i.test(answer) && /[\s:?](?:yes|no)\s*$/i.test(line) && !/\/\s*no\s*$/i.test(line)
  return spelled || endsInTyped(line, answer)
}

/** Whether a line below `row` asks something, other than the `known` lines. */
export function asksBelow(view: LinesView, row: number, known: (line: string) => boolean): boolean {
  const finished = view.lines.slice(Math.max(0, row + 1 - view.top), -1)
  if (finished.some((line) => looksLikeQuestion(line) && !known(line))) return true
  return view.row > row && looksLikePrompt(view.prompt) && !known(view.prompt)
}

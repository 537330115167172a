import { asksBelow } from '../../terminal/input/open-question.js'
import type { LinesView } from '../../terminal/lines.js'
import { endsInTyped, isMarkedAsAnswered, repeatsQuestion, wordsOf } from '../../terminal/text/prompts.js'
import type { Terminal } from '../../terminal/types.js'
import type { Finder } from './regex.js'

/** A question that has had its answer. */
export interface Answered {
  /** What matched it, if anything did. */
  finder: Finder | undefined
  /** Its line, as it was when the typing began. */
  text: string
  /** The cursor stood in that line. */
  atCursor: boolean
  /** The lines below it, down to the cursor: a field, or a list. */
  below: readonly string[]
  /** Transcript offsets: one in its line, and the end at the last key of the answer. */
  offset: number
  answeredAt: number
  answer: string
}

/**
 * What to make of a match that may be an answered question again.
 * - `new`: it counts.
 * - `old`: it does not, as the terminal looks now.
 * - `open`: it is the question at the cursor, and counts once the program has stopped writing.
 * - `in place`: the same, but it stands where the answered one did. Only a program that goes on waiting has asked again.
 */
export type Verdict = 'new' | 'old' | 'open' | 'in place'

export interface Sighting {
  finder: Finder
  /** Its transcript offset. */
  start: number
  /** Its line in the transcript. */
  line: string
  onLastLine: boolean
}

/** Tells a question that is asked again from one that is only drawn again, or repeated beside its answer. */
export function judgeRepeat(terminal: Terminal, questions: readonly Answered[], sighting: Sighting): Verdict {
  const { transcript, lines } = terminal
  const { finder, start, line } = sighting
  let verdict: Verdict = 'new'
  for (let index = questions.length - 1; index >= 0 && verdict === 'new'; index--) {
    const question = questions[index] as Answered
    if (question.finder !== finder && !finder.find(question.text)) continue
    const plain = transcript.movedAt < question.offset
    // The usual case: nothing has been drawn over, and the match is on the cursor's line.
    if (plain && sighting.onLastLine && start >= question.answeredAt)
      return showsAnswer(line, question) ? 'old' : 'open'
    const row = lines.rowAt(start)
    const inPlace = row !== undefined && row === lines.rowAt(question.offset)
    if (!inPlace && question.finder !== finder && !isRepeat(line, question)) continue
    const isBefore = start < question.answeredAt
    if (isBefore && (inPlace || question.atCursor || !plain)) return 'old'
    const view = lines.view()
    if (plain && !question.atCursor && row !== view.row) return showsAnswer(line, question) ? 'old' : 'new'
    if (row === undefined || !isOpen(view, row, finder, question)) return 'old'
    verdict = inPlace && repeatsQuestion(view.lines[row - view.top] as string, question.text) ? 'in place' : 'open'
  }
  return verdict
}

/** For another pattern than the one that matched the question. That may be looking for a message with its words. */
function isRepeat(line: string, question: Answered): boolean {
  if (!repeatsQuestion(line.replace(/^[^\p{L}\p{N}]*(?=\p{L})/u, ''), question.text)) return false
  return showsAnswer(line, question) || isMarkedAsAnswered(line) || wordsOf(line) === wordsOf(question.text)
}

function isOpen(view: LinesView, row: number, finder: Finder, question: Answered): boolean {
  const line = row === view.row ? view.prompt : view.lines[row - view.top]
  // Lines lose the blanks at their end, which a pattern may have.
  if (line === undefined || !(finder.find(line) ?? finder.find(`${line} `) ?? finder.find(`${line}\n`))) return false
  if (showsAnswer(line, question)) return false
  if (isMarkedAsAnswered(line) && !isMarkedAsAnswered(question.text)) return false
  if (row === view.row) return true
  // The cursor has left a prompt. A log line may have done that, if the prompt is as it was and nothing else asks.
  if (question.atCursor) return line.trim() === question.text.trim() && !asksBelow(view, row, () => false)
  const known = new Set(question.below.map(wordsOf))
  const below = view.lines.slice(row - view.top + 1)
  if (below.some((each) => !known.has(wordsOf(each)) && endsInTyped(each, question.answer))) return false
  return !asksBelow(view, row, (each) => known.has(wordsOf(each)))
}

function showsAnswer(line: string, { text, answer }: Answered): boolean {
  if (line.endsWith(text.slice(-20)) && text !== '') return false
  // Libraries spell out a yes or a no that was given as one letter.
  const spelled = /^[yn]$/i.test(answer) && /[\s:?](?:yes|no)\s*$/i.test(line) && !/\/\s*no\s*$/i.test(line)
  return spelled || endsInTyped(line, answer)
}

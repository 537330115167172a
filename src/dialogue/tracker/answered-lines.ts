import { MAX_MATCH_CHARS } from '../../terminal/limits.js'
import {
  asksForKey,
  endsInTyped,
  looksLikePrompt,
  looksLikeQuestion,
  repeatsQuestion,
} from '../../terminal/text/prompts.js'
import type { Terminal } from '../../terminal/types.js'
import { MOVES_THE_FOCUS } from './keys.js'
import { type Answered, type Finder, judgeRepeat, type Verdict } from './repeats.js'

/** Where a pattern has matched the transcript. */
export interface TextMatch {
  target: { kind: 'stream' | 'prompt'; finder: Finder }
  start: number
  end: number
  groups: object
}

// A wizard's summary repeats questions from long ago. The bound keeps a long dialogue from slowing down.
const MOST_QUESTIONS = 100
const LONGEST_LINE = 500

const PASTE_BRACKET = /\x1b\[20[01]~/g

/** The lines that have had their answer, so that no pattern takes one of them twice. */
export class AnsweredLines {
  readonly #terminal: Terminal
  readonly #answered: Answered[] = []
  /** Their lines, so that a new question need not be compared with each. */
  readonly #texts = new Set<string>()
  /** The last text match, until something is typed. */
  #matched: TextMatch | undefined
  /** The question whose answer is being typed. */
  #current: Answered | undefined

  constructor(terminal: Terminal) {
    this.#terminal = terminal
  }

  /** Call for each match that a reader accepts: with the match, if it is one of text. */
  noteMatch(match: TextMatch | undefined): void {
    this.#matched = match
    this.#current = undefined
  }

  /** Call for each write, whoever makes it. */
  noteWrite(text: string): void {
    if (MOVES_THE_FOCUS.test(text)) return
    const question = this.#current ?? this.#begin()
    const ends = text.charAt(0) === '\r' || text.charAt(0) === '\n'
    this.#current = ends ? undefined : question
    if (!question) return
    question.answeredAt = this.#terminal.transcript.end
    if (!ends) question.answer = (question.answer + text.replace(PASTE_BRACKET, '')).slice(-LONGEST_LINE)
  }

  /** The answer that was entered last, if its question is still open in the same place. */
  get answerInPlace(): string {
    const last = this.#answered.at(-1)
    if (!last || this.#current || this.#terminal.fullScreen) return ''
    const { view, row, text } = this.#terminal.promptLine()
    const asked = this.#terminal.lines.rowAt(last.offset)
    // Repainting many rows may lose track of the place. Then the answer must still stand in the line.
    const isThere = asked === undefined ? endsInTyped(text, last.answer) : asked === row
    const line = asked === view.row ? view.prompt : isThere ? text : ''
    // A hidden cursor may have stood anywhere, and cut the question off in the middle of a word.
    return line && (repeatsQuestion(line, last.text) || line.startsWith(last.text)) ? last.answer : ''
  }

  judge(match: TextMatch): Verdict {
    if (this.#isLastMatchDrawnAgain(match)) return 'old'
    if (this.#answered.length === 0) return 'new'
    const { transcript, lines } = this.#terminal
    const { start, end, target } = match
    const drawnPrompt = target.kind === 'prompt' && !transcript.lastLineIsPlain
    const line = drawnPrompt ? lines.view().prompt : this.#lineAt(start)
    return judgeRepeat(this.#terminal, this.#answered, { finder: target.finder, start, end, line })
  }

  /** A prompt that is painted twice is one prompt, also while it has no answer. */
  #isLastMatchDrawnAgain({ start, groups, target }: TextMatch): boolean {
    const { transcript, lines } = this.#terminal
    const last = this.#matched
    if (!last || transcript.movedAt < last.start || last.start < this.#terminal.lastInput.offset) return false
    if (lines.rowAt(start) !== lines.rowAt(last.start)) return false
    const [before, now] = [this.#lineAt(last.start), this.#lineAt(start)]
    const wentBack = transcript.slice(last.start, start).includes('\n')
    const found = wentBack && wordsBefore(before, target.finder)
    return found === wordsBefore(now, target.finder) && JSON.stringify(groups) === JSON.stringify(last.groups)
  }

  /** An answer begins. It goes to the line that matched, and to the question at the cursor if that is another. */
  #begin(): Answered | undefined {
    const { transcript } = this.#terminal
    const match = this.#matched
    this.#matched = undefined
    const matched = match && this.#lineOf(match)
    // After "Overwrite?" the cursor may stand at "[y/n]: ".
    const hasPrompt = transcript.end > transcript.lineStart && transcript.lastLineIsPlain
    const atCursor = !matched || (!matched.atCursor && hasPrompt) ? this.#questionAtCursor() : undefined
    if (atCursor) this.#remember({ ...atCursor, unreadUpTo: matched?.asks ? 0 : transcript.end })
    if (matched) this.#remember(matched)
    return matched || atCursor ? this.#answered.at(-1) : undefined
  }

  /** Undefined for text that has been rubbed out, such as a marker that only patterns are meant to see. */
  #lineOf({ start, end, target }: TextMatch): Answered | undefined {
    const { transcript, lines } = this.#terminal
    const { finder } = target
    const last = Math.max(start, end - 1)
    if (transcript.lastLineIsPlain && last >= transcript.lineStart && transcript.movedAt < start) {
      return this.#question(this.#lineAt(last), last, finder)
    }
    const view = lines.view()
    const row = lines.rowAt(start) ?? -1
    if (row === view.row || target.kind === 'prompt') {
      const isThere = target.kind === 'prompt' || finder.find(`${view.lines.at(-1)} `) || finder.find(view.prompt)
      if (isThere) return this.#question(view.prompt, start, finder)
      if (!transcript.slice(start, end).includes('\n')) return undefined
    }
    return this.#question(this.#lineAt(start), start, finder, view.lines.slice(Math.max(0, row - view.top + 1)))
  }

  #questionAtCursor(): Answered | undefined {
    const { transcript, lines } = this.#terminal
    if (transcript.lastLineIsPlain && transcript.lineStart < transcript.end) {
      const text = this.#lineAt(transcript.end - 1)
      return looksLikePrompt(text) ? this.#question(text, transcript.end - 1) : undefined
    }
    const { view, row, text } = this.#terminal.promptLine()
    const offset = text ? lines.offsetOf(row) : undefined
    if (offset === undefined) return undefined
    const question = this.#question(text, offset, undefined, view.lines.slice(row - view.top + 1))
    return question.asks ? question : undefined
  }

  #question(text: string, offset: number, finder?: Finder, below: readonly string[] = []): Answered {
    const { cursorHidden, transcript } = this.#terminal
    const atCursor = below.length === 0
    const asks = (atCursor && looksLikePrompt(text)) || cursorHidden || looksLikeQuestion(text) || asksForKey(text)
    return { finder, text, asks, atCursor, below, offset, unreadUpTo: 0, answeredAt: transcript.end, answer: '' }
  }

  /** It takes the place of an earlier one like it, so that a loop does not push the other questions out. */
  #remember(question: Answered): void {
    const answered = this.#answered
    const { finder, text, asks } = question
    const isLike = (other: Answered) => other.finder === finder && other.asks === asks && (!asks || other.text === text)
    const earlier = !asks || this.#texts.has(text) ? answered.findLastIndex(isLike) : -1
    const dropped =
      earlier >= 0 ? answered.splice(earlier, 1)[0] : answered.length === MOST_QUESTIONS && answered.shift()
    if (dropped) this.#texts.delete(dropped.text)
    answered.push(question)
    this.#texts.add(text)
  }

  #lineAt(offset: number): string {
    const { transcript } = this.#terminal
    if (offset >= transcript.lineStart && transcript.end - offset < MAX_MATCH_CHARS) {
      return transcript.slice(Math.max(transcript.lineStart, offset - LONGEST_LINE))
    }
    const before = transcript.slice(offset - LONGEST_LINE, offset)
    return (
      before.slice(before.lastIndexOf('\n') + 1) + transcript.slice(offset, offset + LONGEST_LINE).split('\n', 1)[0]
    )
  }
}

/** The letters and digits of a line up to the end of a match in it. */
function wordsBefore(line: string, finder: Finder): string | undefined {
  const found = finder.find(line)
  return found && line.slice(0, found.end).replace(/[^\p{L}\p{N}]/gu, '')
}

import { MAX_MATCH_CHARS } from '../../terminal/limits.js'
import { looksLikePrompt } from '../../terminal/text/prompts.js'
import type { Terminal } from '../../terminal/types.js'
import { type Answered, judgeRepeat, type Verdict } from './answered.js'
import type { Finder } from './regex.js'
import type { Match, TextMatch } from './types.js'

// A wizard's summary repeats questions from long ago. The bound keeps a long dialogue from slowing down.
const MOST_QUESTIONS = 64
const LONGEST_LINE = 500

const MOVES_THE_FOCUS = /^(?:\t|\x1b(?:\[[0-?]*[A-HZ]|\[[56]~|O[A-H]))+$/
const PASTE_BRACKET = /\x1b\[20[01]~/g

/** The questions that one reader has seen matched and answered, so that it takes none of them twice. */
export class Questions {
  readonly #terminal: Terminal
  readonly #answered: Answered[] = []
  /** The last text match, until something is typed. */
  #matched: TextMatch | undefined
  /** The question whose answer is being typed. */
  #current: Answered | undefined

  constructor(terminal: Terminal) {
    this.#terminal = terminal
  }

  noteMatch(match: Match): void {
    this.#matched = match.target.kind === 'stream' || match.target.kind === 'prompt' ? (match as TextMatch) : undefined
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

  judge(match: TextMatch): Verdict {
    if (this.#isLastMatchDrawnAgain(match)) return 'old'
    if (this.#answered.length === 0) return 'new'
    const { transcript, lines } = this.#terminal
    const { start, target } = match
    const drawnPrompt = target.kind === 'prompt' && !transcript.lastLineIsPlain
    const line = drawnPrompt ? lines.view().prompt : this.#lineAt(start)
    const onLastLine = start >= transcript.lineStart
    return judgeRepeat(this.#terminal, this.#answered, { finder: target.finder, start, line, onLastLine })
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

  #begin(): Answered | undefined {
    const { transcript } = this.#terminal
    const matched = this.#matched
    this.#matched = undefined
    const question = matched ? this.#questionOf(matched) : this.#questionAtCursor()
    if (question) this.#remember(question)
    // The cursor's line may be another than the one that matched, as after "Overwrite?" and then "[y/n]: ".
    if (question && !question.atCursor && transcript.end > transcript.lineStart && transcript.lastLineIsPlain) {
      const prompt = this.#questionAtCursor()
      if (prompt) this.#answered.splice(-1, 0, prompt)
    }
    return question
  }

  #questionOf({ start, end, target }: TextMatch): Answered {
    const { transcript, lines } = this.#terminal
    const offset = Math.max(start, end - 1)
    const question = { finder: target.finder, offset: start, answeredAt: 0, answer: '', below: NO_LINES }
    if (transcript.lastLineIsPlain && offset >= transcript.lineStart && transcript.movedAt < start) {
      return { ...question, offset, text: this.#lineAt(offset), atCursor: true }
    }
    const view = lines.view()
    const row = lines.rowAt(start) ?? -1
    if (row === view.row || target.kind === 'prompt') return { ...question, text: view.prompt, atCursor: true }
    const below = view.lines.slice(Math.max(0, row - view.top + 1))
    return { ...question, text: this.#lineAt(start), atCursor: false, below }
  }

  #questionAtCursor(): Answered | undefined {
    const { transcript, lines } = this.#terminal
    const plain = transcript.lastLineIsPlain && transcript.lineStart < transcript.end
    const { view, row, text } = plain
      ? { view: undefined, row: 0, text: this.#lineAt(transcript.end - 1) }
      : this.#terminal.asked()
    if (!text || ((!view || row === view.row) && !looksLikePrompt(text))) return undefined
    const offset = view ? lines.offsetOf(row) : transcript.end - 1
    if (offset === undefined) return undefined
    const below = view ? view.lines.slice(row - view.top + 1) : NO_LINES
    return {
      finder: undefined,
      text,
      atCursor: below.length === 0,
      below,
      offset,
      answeredAt: transcript.end,
      answer: '',
    }
  }

  #remember(question: Answered): void {
    const answered = this.#answered
    if (answered.push(question) > 2 * MOST_QUESTIONS) answered.splice(0, MOST_QUESTIONS)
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

const NO_LINES: readonly string[] = []

/** The letters and digits of a line up to the end of a match in it. */
function wordsBefore(line: string, finder: Finder): string | undefined {
  const found = finder.find(line)
  return found && line.slice(0, found.end).replace(/[^\p{L}\p{N}]/gu, '')
}

import { describeQuestion } from '../../dialogue/describe.js'
import type { Question } from '../../dialogue/types.js'
import type { RESULT_FIELDS, ValueOf } from '../schemas.js'
import { joinLines, marker, section } from './text.js'
import { trimLine } from './trim.js'

export type Shown = ValueOf<typeof RESULT_FIELDS.question>

export const questionLine = (question: Shown) => trimLine(describeQuestion(question as Question))

/** Names the argument of `write_stdin` that suits a menu, so that the model does not count arrow keys. */
export function argumentFor(question: Shown | undefined): 'select' | 'check' | 'answers' | 'form' | undefined {
  if (question?.kind === 'edit') return 'answers'
  if (question?.kind === 'check' || question?.kind === 'form') return question.kind
  return question?.kind === 'select' || (question?.kind === 'confirm' && question.buttons) ? 'select' : undefined
}

/** What the stand-in for an editor prints for a person. The question says the same. */
const EDITOR_PROMPT = /^Edit .* \(Ctrl\+E opens an editor, Ctrl\+C cancels\): *(?:\n|$)/gm

/** It says this at each Enter. */
const EDITOR_REMINDERS = /^(Typing does not change the file\.\n)\1+/gm

export const withoutEditorPrompts = (output: string) =>
  output.replace(EDITOR_PROMPT, '').replace(EDITOR_REMINDERS, '$1')

/** Programs end a file that they want edited with instructions, which are often most of it. */
const SHORTEST_FOLDED_COMMENT = 12
const COMMENT_LINES_KEPT = 2

/** The page of the file that an editor has open. With `folds`, a long comment at its end is left to a poll. */
export function fileSection(question: Shown | undefined, nextPage: string, folds = false): string | undefined {
  if (question?.content === undefined) return undefined
  const lines = question.content.trimEnd().split('\n')
  const commentLines = lines.length - 1 - lines.findLastIndex((line) => !/^#(?:\s|$)/.test(line))
  if (folds && !question.more && commentLines >= SHORTEST_FOLDED_COMMENT) {
    const left = commentLines - COMMENT_LINES_KEPT
    const note = `[${left} more comment lines; ${nextPage} gives the whole file]`
    return section('content', [...lines.slice(0, -left), note].join('\n'))
  }
  const more = question.more && marker('truncated', `${nextPage} gives the next page of the file`)
  return joinLines(section('content', question.content || '(empty)'), more)
}

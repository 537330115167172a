import { describeQuestion } from '../../dialogue/describe.js'
import type { Question } from '../../dialogue/types.js'
import type { RESULT_FIELDS, ValueOf } from '../schemas.js'
import { joinLines, marker, section } from './text.js'
import { trimLine } from './trim.js'

export type Shown = ValueOf<typeof RESULT_FIELDS.question>

export const questionLine = (question: Shown) => trimLine(describeQuestion(question as Question))

/** Names the argument of `write_stdin` that suits a menu, so that the model does not count arrow keys. */
export function argumentFor(question: Shown | undefined): 'select' | 'check' | 'answers' | undefined {
  if (question?.kind === 'edit') return 'answers'
  if (question?.kind === 'check') return 'check'
  return question?.kind === 'select' || (question?.kind === 'confirm' && question.buttons) ? 'select' : undefined
}

/** The page of the file that an editor has open. */
export function fileSection(question: Shown | undefined, nextPage: string): string | undefined {
  if (question?.content === undefined) return undefined
  const more = question.more && marker('truncated', `${nextPage} gives the next page of the file`)
  return joinLines(section('content', question.content || '(empty)'), more)
}

import { describeQuestion } from '../../dialogue/describe.js'
import type { Question } from '../../dialogue/types.js'
import type { RESULT_FIELDS, ValueOf } from '../schemas.js'
import { trimLine } from './trim.js'

export type Shown = ValueOf<typeof RESULT_FIELDS.question>

export const questionLine = (question: Shown) => trimLine(describeQuestion(question as Question))

/** Names the argument of `write_stdin` that suits a menu, so that the model does not count arrow keys. */
export function argumentFor(question: Shown | undefined): 'select' | 'check' | undefined {
  if (question?.kind === 'check') return 'check'
  return question?.kind === 'select' || (question?.kind === 'confirm' && question.buttons) ? 'select' : undefined
}

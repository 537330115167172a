import { readQuestion } from '../../src/dialogue/question.js'

/** Called before the program's first output. Returns the function that gives the question a caller would be told. */
export function watchQuestion(terminal) {
  return () => (terminal.readiness().sign ? readQuestion(terminal) : undefined)
}

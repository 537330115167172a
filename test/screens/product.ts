import { readQuestion } from '../../src/dialogue/question.js'
import { trackerOf } from '../../src/dialogue/tracker/tracker.js'

/** Called before the program's first output. Returns the function that gives the question a caller would be told. */
export function watchQuestion(terminal) {
  trackerOf(terminal)
  return () => (terminal.readiness().sign ? readQuestion(terminal) : undefined)
}

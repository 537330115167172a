import { UsageError } from '../terminal/errors.js'
import type { Advice } from './advice.js'
import type { Session } from './session.js'

/**
 * The program that a job's id stands for. A run may move to another program or question between calls, so input is
 * refused unless the caller has seen where it would go.
 */
export function programOf(job: Session, types: boolean, advice: Advice): Session {
  const { id, runReader, front } = job
  const resume = advice.resume(id)
  const refuse = (why: string, next: string) =>
    new UsageError(`${why}, so nothing was ${types ? 'typed' : 'read'}. ${next}.`)
  if (types && runReader?.missedEndOfPause) {
    throw refuse('the pause that you saw has ended by itself', `${resume} shows where the run is now`)
  }
  const inside = runReader?.pausedInside
  if (inside ? front === job : !job.hasProgram) {
    throw refuse(`${id} only runs other recipes, and none of their programs is paused`, `Use ${resume}`)
  }
  if (front.printsSecret) throw refuse('the paused program prints a secret', `Answer it through ${resume}`)
  if (types && inside && !runReader?.atSeenPause) {
    throw refuse('the run has paused in another program', `${resume} shows that pause`)
  }
  return front
}

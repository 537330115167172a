import type { Readiness } from '../../terminal/types.js'
import { type PlannedStep, pathTo } from '../plan/plan.js'
import type { Context } from './context.js'

/** Long enough for a question that a pipe has answered, or one with a short countdown, to pass by itself. */
const STUCK_AFTER_MS = 5000

/**
 * Whether the outer `run` step has `patient` and no timeout, so that only a deadline would end a wait at a question. A
 * step that is `patient` itself does not count, since it expects its program to go on unanswered.
 */
export function neverPauses(planned: PlannedStep, { data }: Context): boolean {
  const isOwn = pathTo(planned).some(({ step }) => step.patient !== undefined)
  return data.inherited.patient && !isOwn && data.timeoutMsOf(planned) === Infinity
}

/** The program is certain to be waiting for an answer. */
export function isStuck(readiness: Readiness, { channel }: Context): boolean {
  const { sign, quietMs } = readiness
  if (!sign || quietMs < STUCK_AFTER_MS) return false
  return sign === 'strong' || channel.position.tracker.isSureToAsk(readiness)
}

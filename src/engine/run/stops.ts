import type { Exit } from '../../terminal/transport.js'
import type { JumpCause, PlannedStep } from '../plan/plan.js'
import type { RunData } from './data.js'
import type { FailureReason, PauseReason } from './types.js'

/** How often a handler, an `again` or a jump may fire, unless it says otherwise. */
export const DEFAULT_MAX = 1000

/** Thrown by a state's work to end the run. */
export class Failure extends Error {
  constructor(
    readonly reason: FailureReason,
    message: string,
  ) {
    super(message)
  }
}

export interface PauseDetails {
  hint?: string | undefined
  /** Set for a `yield`. At any other pause, an answer is typed. */
  ask?: { into: string | undefined; choices: string[] | undefined; keep(answer: string): void }
}

/** Thrown by a state's work to pause the run. A resume does that state's work again. */
export class Pause extends Error {
  constructor(
    readonly reason: PauseReason,
    message: string,
    readonly details: PauseDetails = {},
  ) {
    super(message)
  }
}

export function failureOfExit({ code, signal }: Exit, when = ''): Failure {
  return signal
    ? new Failure('killed', `The program was killed by ${signal}${when}.`)
    : new Failure('exited', `The program exited with code ${code}${when}.`)
}

/** Fails the run if the `goto` of a step's `on_timeout` or `on_max` has been followed too often. */
export function assertMayJump(planned: PlannedStep, cause: JumpCause, data: RunData): void {
  if ((data.of(planned).jumps.get(cause)?.taken ?? 0) < DEFAULT_MAX) return
  const message = `The \`on_${cause}\` of "${planned.ref.id}" has jumped ${DEFAULT_MAX} times, which is the limit.`
  throw new Failure('limit', message)
}

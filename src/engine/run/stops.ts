import type { Refusal } from '../../dialogue/outcome.js'
import type { Exit } from '../../terminal/transport.js'
import type { JumpCause, PlannedStep } from '../plan/plan.js'
import type { RunData } from './data.js'
import type { FailureReason, PauseReason, Run, RunResult } from './types.js'

/** How often a handler, an `again` or a jump may fire, unless it says otherwise. */
export const DEFAULT_MAX = 1000

/** Thrown by a state's work to end the run. */
export class Failure extends Error {
  constructor(
    readonly reason: FailureReason,
    message: string,
    /** The result of the failed `run` that caused it. */
    readonly inner?: RunResult,
  ) {
    super(message)
  }
}

export interface PauseDetails {
  hint?: string | undefined
  /** Set for a `yield`. At any other pause, an answer is typed. */
  ask?: {
    into: string | undefined
    choices: string[] | undefined
    secret: boolean
    visible: boolean
    keep(answer: string): void
  }
  /** The labels that a `select` or `check` saw. */
  options?: string[] | undefined
  /** The paused run of a `run` step, which a resume goes on with. */
  inner?: { run: Run; label: string }
  /** Resolves to true if the cause of the pause goes away by itself. */
  clears?(signal: AbortSignal): Promise<boolean>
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

/** Fails the run if the `goto` of a step's `on_timeout`, `on_max` or `on_fail` has been followed too often. */
export function assertMayJump(planned: PlannedStep, cause: JumpCause, data: RunData): void {
  if ((data.of(planned).jumps.get(cause)?.taken ?? 0) < DEFAULT_MAX) return
  const message = `The \`on_${cause}\` of "${planned.ref.id}" has jumped ${DEFAULT_MAX} times, which is the limit.`
  throw new Failure('limit', message)
}

export const ECHO_IS_ON = [
  'The secret was not typed: the terminal would show it.',
  { hint: 'If this is the right prompt, and it is meant to echo, put `visible: true` on the step.' },
] as const

export const ANSWER_SPENT = 'The recipe does not give that answer again, and goes on with its next one.'

/** What a run does when `select`, `check` or `answer` has confirmed nothing. */
export function stopFor({ reason, message, options, spent }: Refusal, exit: Exit | undefined): Pause | Failure {
  if (reason === 'exited') return failureOfExit(exit ?? {}, ' before the question was answered')
  if (reason === 'echo_on') return new Pause(reason, ...ECHO_IS_ON)
  return new Pause(reason === 'no_option' ? reason : 'unexpected_prompt', message, {
    options,
    hint: spent && ANSWER_SPENT,
  })
}

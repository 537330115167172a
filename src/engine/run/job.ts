import type { InnerRun } from './context.js'
import type { Entry } from './data.js'
import { type Attempt, attemptsIn, describeFailures, type Item, type Outcome } from './failures.js'
import type { Captures } from './names.js'
import { quoteQuestion } from './report.js'
import type { FailureReason, RunResult } from './types.js'

/** One entry of a `run` step's list, over all its tries. */
export interface Job extends Item {
  readonly entry: Entry | undefined
  state: 'new' | 'started' | 'skipped' | 'ended'
  /** While a try is under way. */
  run?: InnerRun | undefined
  captures?: Captures | undefined
  failure?: RunResult | undefined
}

export function failedAs(reason: FailureReason, message: string): RunResult {
  return { status: 'failed', reason, message, captures: {}, output: '', wall_time_seconds: 0 }
}

/** With `final`, a job that has not ended counts as failed. */
export function capturesOfJob({ run, captures }: Job, final: boolean): Captures {
  return run?.capturesSoFar(final) ?? captures ?? new Map()
}

/** Why the job itself has failed, if it has. */
function failureOf({ state, run, failure }: Job, final: boolean): string | undefined {
  if (failure) return failure.message || 'It failed.'
  if (!final || state === 'ended' || state === 'skipped') return undefined
  if (state === 'new') return 'It was never started.'
  return `It was cut off before it ended.${run?.terminal ? quoteQuestion(run.terminal) : ''}`
}

/** The failures of inner runs that the job's recipe has let pass. */
export function attemptsInside(captures: Captures): Attempt[] {
  return attemptsIn(captures).filter(({ handled }) => !handled)
}

export function outcomeOf(
  job: Job,
  final: boolean,
  captures = capturesOfJob(job, final),
): Outcome & { failure: string | null | undefined } {
  const lines = [failureOf(job, final) ?? [], describeFailures(attemptsInside(captures))].flat()
  const { key, label, state } = job
  return { key, label, failure: lines.join('\n') || (state === 'ended' ? null : undefined) }
}

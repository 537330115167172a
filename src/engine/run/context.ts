import type { Channel } from '../../channel/channel.js'
import type { Plan, StepRef } from '../plan/plan.js'
import type { RunData } from './data.js'

/** What a state's work is given. */
export interface Context {
  readonly plan: Plan
  readonly data: RunData
  readonly channel: Channel
  readonly attended: boolean
  /** Aborts when the run pauses or ends. Work checks it after each `await`, and before each write. */
  readonly signal: AbortSignal
  announce(step: StepRef): void
  say(message: string): void
  advise(hint: string): void
}

import type { Channel } from '../../channel/channel.js'
import type { Plan, StepRef } from '../plan/plan.js'
import type { Binding, Recipe } from '../recipe/types.js'
import type { Inherited, RunData } from './data.js'
import type { Gate } from './gate.js'
import type { Captures } from './names.js'
import type { SecretOutput } from './secret-output.js'
import type { Run, RunEvents, Turn } from './types.js'

/** A run as the `run` step that started it sees it. */
export interface InnerRun extends Run {
  /** With `final`, as they would be if the run ended now. */
  capturesSoFar(final: boolean): Captures
}

export interface InnerOptions {
  params: ReadonlyMap<string, Binding>
  label: string
  inherited: Inherited
  turn: Turn
  /** Called when a secret is typed into one of its programs. */
  onSecret(): void
}

/** What a state's work is given. */
export interface Context {
  readonly plan: Plan
  readonly data: RunData
  readonly channel: Channel
  readonly attended: boolean
  /** Aborts when the run pauses or ends. Work checks it after each `await`, and before each write. */
  readonly signal: AbortSignal
  readonly gate: Gate
  readonly secretOutput: SecretOutput
  startInner(recipe: Recipe, options: InnerOptions): Promise<InnerRun>
  progress: RunEvents['progress']
  outcome: RunEvents['outcome']
  announce(step: StepRef): void
  say(message: string): void
  advise(hint: string): void
}

import type { Channel } from '../../channel/channel.js'
import type { Launch, Terminal } from '../../terminal/types.js'
import type { StepRef } from '../plan/plan.js'
import type { LaunchBase } from '../recipe/launch.js'
import type { Binding, Recipe } from '../recipe/types.js'

export type { StepRef }

export type PauseReason = 'asked' | 'unexpected_prompt' | 'timeout' | 'echo_on' | 'manual_input'
export type FailureReason = 'fail' | 'exited' | 'timeout' | 'deadline' | 'limit' | 'spawn' | 'killed'

/** Text, or one entry an iteration or appended value. */
export type Capture = string | (Capture | null)[]

/** Plain JSON, with secrets masked. */
export interface RunResult {
  status: 'completed' | 'running' | 'yielded' | 'failed'
  reason?: PauseReason | FailureReason
  message?: string
  captures: Record<string, Capture>
  /** What was printed since the last result: a short tail on success, a longer one otherwise. */
  output: string
  wall_time_seconds: number
  step?: StepRef
  /** The patterns that the step was waiting for. */
  awaited?: string[]
  prompt?: string
  screen?: string
  hint?: string
  choices?: string[]
  exit_code?: number
  signal?: string
}

export interface Resumption {
  answer?: string | undefined
  goto?: string | undefined
}

/** How a front end starts programs. */
export interface Launcher extends Omit<LaunchBase, 'nonce'> {
  open(launch: Launch, run: { recipe: Recipe; nonce: string; secrets: string[] }): Terminal | Promise<Terminal>
}

export interface RunOptions {
  /** From `bindParams`. */
  params: ReadonlyMap<string, Binding>
  /** Somebody can resume a pause, so a weak sign of waiting is worth one. */
  attended: boolean
  /** Starts the recipe's `spawn`, unless there is a `channel`. */
  launcher?: Launcher
  /** A program that is already running. */
  channel?: Channel
  /** The program is somebody else's: `finish` defaults to `keep`, and a failure leaves it alive. */
  attached?: boolean
  /** The value of `${{ nonce }}`. Random by default. */
  nonce?: string | undefined
}

export interface RunEvents {
  /** A step begins, or a case or handler fires. */
  step: (step: StepRef) => void
  /** Already masked. */
  say: (message: string) => void
  /** The run paused or ended. */
  stop: () => void
}

export interface Run {
  readonly status: RunResult['status']
  /** Undefined when the program could not be started. */
  readonly terminal: Terminal | undefined
  /** Where the run is, or where it stopped. */
  readonly step: StepRef | undefined
  /** Why it is paused, or failed. */
  readonly reason: RunResult['reason']
  /** It is paused at a `yield` with `into`, and nobody has typed since. */
  readonly needsAnswer: boolean
  on<Name extends keyof RunEvents>(name: Name, listener: RunEvents[Name]): () => void
  /** Resolves when the run is paused or over, has said something unreported, `timeoutMs` passes or `signal` aborts. */
  wait(options?: { timeoutMs?: number | undefined; signal?: AbortSignal | undefined }): Promise<void>
  /** Reports the run. Output and things said are reported once. */
  result(): RunResult
  /** Throws a `UsageError` for a missing or wrong answer or an unknown step, and the run stays paused. */
  resume(resumption?: Resumption): void
  /** Call before each input that is not the run's own. Pauses a live run, and drops what it was about to type. */
  noteManualInput(message?: string): void
  /** Fails the run as `killed`, and resolves once a program that it spawned is gone. */
  abort(message?: string): Promise<void>
}

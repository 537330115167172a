import type { Channel } from '../../channel/channel.js'
import type { GivenAnswer, Question } from '../../dialogue/types.js'
import type { Clock } from '../../terminal/clock.js'
import type { Secrets } from '../../terminal/secrets.js'
import type { Launch, Terminal } from '../../terminal/types.js'
import type { StepRef } from '../plan/plan.js'
import type { LaunchBase } from '../recipe/launch.js'
import type { Binding, Recipe } from '../recipe/types.js'

export type { StepRef }

export type PauseReason = 'asked' | 'unexpected_prompt' | 'timeout' | 'echo_on' | 'manual_input' | 'no_option'
export type FailureReason = 'fail' | 'exited' | 'timeout' | 'deadline' | 'limit' | 'spawn' | 'killed'

/** Text, or one entry an iteration or appended value. */
export type Capture = string | (Capture | null)[]

/** Plain JSON, with secrets masked. */
export interface RunResult {
  status: 'completed' | 'running' | 'yielded' | 'failed'
  reason?: PauseReason | FailureReason
  message?: string
  captures: Record<string, Capture>
  /** The captures that masking has changed. */
  masked?: string[]
  /** What was printed since the last result: a short tail on success, a longer one otherwise. */
  output: string
  /** More was printed than `output` holds. */
  output_truncated?: boolean
  wall_time_seconds: number
  step?: StepRef
  /** The patterns that the step was waiting for. */
  awaited?: string[]
  prompt?: string
  question?: Question
  /** What `answer`, `select` and `check` have given since the last result. */
  answers_given?: GivenAnswer[]
  screen?: string
  hint?: string
  choices?: string[]
  exit_code?: number
  signal?: string
}

/** The failures that a run has let pass, out of the entries of its capture `failure`. */
export interface FailureCount {
  failed: number
  total: number
  /** The names of the first few entries that failed, masked. Empty if the failure's text names them. */
  items: string[]
}

/** Until `markReported` is called, the next result repeats this one's output and messages. */
export interface Report {
  result: RunResult
  markReported(): void
}

export interface Resumption {
  answer?: string | undefined
  goto?: string | undefined
}

export interface Launching {
  recipe: Recipe
  params: ReadonlyMap<string, Binding>
  nonce: string
  /** For the terminal. All the programs of a run share them. */
  secrets: Secrets
  /** For the program of a `run` step: the recipe's name, and the list's entry if it is no secret. */
  inner?: string | undefined
  /** What it prints is about to be captured as a secret, so its output is not to be shown. */
  printsSecret?: boolean | undefined
  /** Set with `inner`. */
  turn?: Turn | undefined
}

/** Tells a launcher whether it may still start the program of a `run` step. */
export interface Turn {
  /** Aborts when the program is no longer wanted. */
  signal: AbortSignal
  /** While the run is held and must start nothing, a promise that resolves when it may go on. */
  held(): Promise<void> | undefined
}

/** How a front end starts programs. */
export interface Launcher extends Omit<LaunchBase, 'nonce'> {
  open(launch: Launch, launching: Launching): Terminal | Promise<Terminal>
  /** Given the run of each program of a `run` step, so that somebody can pause that one alone. */
  onInnerRun?(run: Run): void
  /** The caller's secrets, to which the run adds its own. */
  secrets?: Secrets
  /** The clock of its terminals, if that is not the system's. */
  clock?: Clock
}

export interface RunOptions {
  /** From `bindParams`. */
  params: ReadonlyMap<string, Binding>
  /** Somebody can resume a pause, so even a weak sign of waiting pauses the run. */
  attended: boolean
  /** Starts the recipe's `spawn`, unless there is a `channel`, and the programs of its `run` steps. */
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
  /** Somebody is about to type by hand. */
  manualInput: () => void
  /** Somebody resumes the run, which is still paused. A secret answer is already masked. */
  resuming: (resumption: Resumption) => void
  /** A pause has cleared itself: what the run waited for came after all, and nobody had typed. */
  resume: () => void
  /** A `run` step has got further through its list. `failed` are among the `done`. */
  progress: (progress: { done: number; failed: number; total: number }) => void
  /** One entry of a `run` step's list has ended, at any depth. Both texts are masked. */
  outcome: (label: string, failure: string | undefined) => void
}

export interface Run {
  readonly status: RunResult['status']
  /** At a pause inside a `run` step, that program's. Undefined when the program could not be started. */
  readonly terminal: Terminal | undefined
  /** Where the run is, or where it stopped. */
  readonly step: StepRef | undefined
  /** Why it is paused, or failed. */
  readonly reason: RunResult['reason']
  /** The same in words, masked. */
  readonly stopMessage: string | undefined
  /** Aborts when the pause that it is at ends, for whatever cause. While it is not paused, it is aborted. */
  readonly pauseOver: AbortSignal
  /** It is paused at a `yield` with `into`, and nobody has typed since. */
  readonly needsAnswer: boolean
  /** The message, while it is paused at a `yield` with `secret`. The answer to it is masked from then on. */
  readonly secretRequest: string | undefined
  /** Set once it has completed in spite of failures. */
  readonly failures: FailureCount | undefined
  /** Only the wait of `finish: exit` is left. */
  readonly awaitingExit: boolean
  on<Name extends keyof RunEvents>(name: Name, listener: RunEvents[Name]): () => void
  /** Resolves when the run is paused or over, has said something unreported, `timeoutMs` passes or `signal` aborts. */
  wait(options?: { timeoutMs?: number | undefined; signal?: AbortSignal | undefined }): Promise<void>
  /** Reports the run. Output and things said are reported once. */
  result(): RunResult
  report(): Report
  /** The captures for a pause that nobody will resume, in which the runs that have not ended count as failed. */
  finalCaptures(): Pick<RunResult, 'captures' | 'masked'>
  /** Throws a `UsageError` for a missing or wrong answer or an unknown step, and the run stays paused. */
  resume(resumption?: Resumption): void
  /** Call before each input that is not the run's own. Pauses a live run, and drops what it was about to type. */
  noteManualInput(): void
  /** Pauses a live run for somebody who may type. If nobody does, a resume goes on with what it was about to type. */
  pause(message?: string): void
  /** Types nothing, and starts no program, until `goOn` or `resume`. The status stays `running`. */
  hold(): void
  goOn(): void
  /** Fails the run as `killed`, and resolves once a program that it spawned is gone. */
  abort(message?: string): Promise<void>
  /** Ends a run that is not over, and a program that the recipe kept alive. */
  release(): Promise<void>
}

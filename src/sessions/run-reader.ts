import type { Report, Resumption, Run, RunEvents, RunResult } from '../engine/run/types.js'
import type { Terminal } from '../terminal/types.js'
import type { Reader } from './reader.js'

export type Progress = Parameters<RunEvents['progress']>[0]

/** What a result tells the caller of a run. */
export interface RunCursor {
  result?: RunResult
  /** The pause that it showed, and whether that has since ended by itself. */
  pause?: { cleared: boolean } | undefined
  /** That pause was inside a `run` step. */
  inside?: boolean
  ended?: boolean
  /** What the caller has since answered to the recipe's question. */
  answer?: string | undefined
}

/** What the caller has been told of one run. */
export class RunReader {
  /** No output was unread when the run began, so a result of the run may mark all output as read. */
  readonly coversOutput: boolean
  seen: RunCursor = {}
  readonly #terminal: Terminal
  #pause = { cleared: false }
  #progress: Progress | undefined
  #waits = 0
  #held = false

  /** `closesOn` names the outcomes after which the program is to be gone. */
  constructor(
    readonly run: Run,
    readonly recipe: string,
    readonly closesOn: readonly Run['status'][],
    { terminal, reader }: { terminal: Terminal; reader: Reader },
  ) {
    this.#terminal = terminal
    this.coversOutput = reader.log.unreadBytes === 0
    run.on('stop', () => {
      this.#pause = { cleared: false }
    })
    run.on('resume', () => {
      this.#pause.cleared = true
    })
    run.on('progress', (progress) => {
      this.#progress = progress.done < progress.total ? progress : undefined
    })
  }

  /** An answer is never applied to a question that the caller has not seen. */
  get atSeenPause(): boolean {
    return this.run.status === 'yielded' && this.seen.pause === this.#pause
  }

  /** The pause that the caller saw last has ended by itself, so input that was meant for it would go astray. */
  get missedEndOfPause(): boolean {
    return this.seen.pause?.cleared === true || (this.seen.inside === true && !this.atSeenPause)
  }

  /** It is paused inside a `run` step, and so on another terminal. */
  get pausedInside(): boolean {
    return this.run.status === 'yielded' && this.run.terminal !== this.#terminal
  }

  /** How far a `run` step is through its list. */
  get progress(): Progress | undefined {
    return this.#progress
  }

  get held(): boolean {
    return this.#held
  }

  /** The run's status, until the caller knows of its end. */
  get status(): Run['status'] | undefined {
    return this.seen.ended ? undefined : this.run.status
  }

  /** Call before the caller types. That pauses the run, and the pause counts as seen. */
  noteTyping(): void {
    this.run.noteManualInput()
    if (this.run.status === 'yielded') this.seen.pause = this.#pause
  }

  resume(resumption: Resumption): void {
    const asked = this.run.reason === 'asked'
    this.run.resume(resumption)
    this.seen.answer = asked ? resumption.answer : undefined
  }

  /**
   * Lets the run go on while a call waits for it. If the last such call is cancelled, the run is held until the next
   * call. It is not ended, since a client may cancel only because of its own timeout.
   */
  async attend<Result>(signal: AbortSignal | undefined, wait: () => Promise<Result>): Promise<Result> {
    if (this.#held) this.run.goOn()
    this.#held = false
    this.#waits++
    try {
      return await wait()
    } finally {
      this.#held = --this.#waits === 0 && signal?.aborted === true
      if (this.#held) this.run.hold()
    }
  }

  /** Ends the run for a caller that wants no result. */
  abort(message: string): Promise<void> {
    this.seen = { ended: true }
    return this.run.abort(message)
  }

  /** The present state, for a result that tells of it. */
  cursor(): RunCursor & Report {
    const report = this.run.report()
    const { status } = report.result
    const pause = status === 'yielded' ? this.#pause : undefined
    return { ...report, pause, inside: this.pausedInside, ended: status === 'completed' || status === 'failed' }
  }
}

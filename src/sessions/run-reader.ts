import type { Resumption, Run, RunEvents, RunResult } from '../engine/run/types.js'
import type { Terminal } from '../terminal/types.js'
import type { OutputLog } from './output-log/output-log.js'

export type Progress = Parameters<RunEvents['progress']>[0]

export interface RunReading {
  result: RunResult
  /** Captures that the caller has from an earlier result, or gave as its answer. */
  knownCaptures: string[]
  /** The recipe asks the question that the caller has just answered. */
  repeated: boolean
  /** This is the first result since the run ended. */
  justEnded: boolean
}

/** What the caller has been told of one run. */
export class RunReader {
  readonly #terminal: Terminal
  readonly #log: OutputLog
  /** No output was unread when the run began, so its results can stand for all of it. */
  readonly #coversOutput: boolean
  #message: string | undefined
  #captures = new Map<string, string>()
  #answer: string | undefined
  #pauseSeen = false
  /** The last result showed a pause inside a `run` step. */
  #shownInside = false
  /** The pause that the last result showed has cleared itself. */
  #cleared = false
  #endSeen = false
  #progress: Progress | undefined
  #waits = 0
  #held = false

  /** `closesOn` names the outcomes after which the program is to be gone. */
  constructor(
    readonly run: Run,
    readonly recipe: string,
    readonly closesOn: readonly Run['status'][],
    { terminal, reader: { log } }: { terminal: Terminal; reader: { log: OutputLog } },
  ) {
    this.#terminal = terminal
    this.#log = log
    this.#coversOutput = log.unreadBytes === 0
    run.on('stop', () => {
      this.#pauseSeen = false
    })
    run.on('resume', () => {
      this.#cleared ||= this.#pauseSeen
      this.#pauseSeen = false
    })
    run.on('progress', (progress) => {
      this.#progress = progress.done < progress.total ? progress : undefined
    })
  }

  /** An answer is never applied to a question that the caller has not seen. */
  get atSeenPause(): boolean {
    return this.run.status === 'yielded' && this.#pauseSeen
  }

  /** The pause that the caller saw last is over, and not by its doing. What it types now was meant for that pause. */
  get missedEndOfPause(): boolean {
    return this.#cleared || (this.#shownInside && !this.atSeenPause)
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
    return this.#endSeen ? undefined : this.run.status
  }

  /** Call before the caller types. It needs no telling of the pause that this causes. */
  noteTyping(): void {
    this.run.noteManualInput()
    this.#pauseSeen = true
  }

  resume(resumption: Resumption): void {
    const asked = this.run.reason === 'asked'
    this.run.resume(resumption)
    this.#answer = asked ? resumption.answer : undefined
  }

  /**
   * Lets the run go on while a call waits for it. If the last such call is cancelled, the run is held until the next:
   * its caller may have been stopped, or may only have tired of waiting.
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
    this.#endSeen = true
    this.#cleared = this.#shownInside = false
    return this.run.abort(message)
  }

  read(): RunReading {
    const result = this.run.result()
    const { status, reason, message } = result
    const again = this.#endSeen
    const repeated = reason === 'asked' && this.#answer !== undefined && message === this.#message
    const captures = new Map(Object.entries(result.captures).map(([name, value]) => [name, JSON.stringify(value)]))
    const isKnown = (name: string) =>
      [this.#captures.get(name), JSON.stringify(this.#answer)].includes(captures.get(name))
    // Asking again for a final result gives all of it.
    const knownCaptures = again ? [] : [...captures.keys()].filter(isKnown)
    // A run that goes on leaves its output to be paged. One that has stopped has said what matters in it.
    if (this.#coversOutput && !again && status !== 'running') this.#log.skip()
    this.#message = message
    this.#captures = captures
    this.#answer = undefined
    this.#pauseSeen = status === 'yielded'
    this.#shownInside = this.pausedInside
    this.#cleared = false
    this.#endSeen = status === 'completed' || status === 'failed'
    return { result, knownCaptures, repeated, justEnded: this.#endSeen && !again }
  }
}

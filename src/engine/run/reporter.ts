import type { Clock } from '../../terminal/clock.js'
import type { Secrets } from '../../terminal/secrets.js'
import type { Exit } from '../../terminal/transport.js'
import type { Terminal } from '../../terminal/types.js'
import type { Captures } from './frame.js'
import { capturesFor, outputOf, sightOf } from './report.js'
import type { Diagnosis } from './state.js'
import type { Run, RunResult } from './types.js'

/** Why a run paused or failed. */
export interface Stop {
  message: string
  hint?: string | undefined
  choices?: string[] | undefined
  diagnosis: Diagnosis | undefined
}

/** How things stood when the run ended, before its program was closed. */
interface End {
  exit: Exit | undefined
  sight: Pick<RunResult, 'prompt' | 'screen'>
  output: string
  at: number
}

// Of what a loop says while nobody asks, the last is kept.
const MOST_UNREPORTED = 100

/** Collects what a run's next result says, and masks it. */
export class Reporter {
  readonly #clock: Clock
  readonly #startedAt: number
  readonly #said: string[] = []
  readonly #advice = new Set<string>()
  #secrets: Secrets
  #terminal: Terminal | undefined
  #reportedUpTo = 0
  #stop: Stop | undefined
  #end: End | undefined

  constructor(clock: Clock, secrets: Secrets) {
    this.#clock = clock
    this.#secrets = secrets
    this.#startedAt = clock.now()
  }

  get hasNews(): boolean {
    return this.#said.length > 0
  }

  attach(terminal: Terminal): void {
    for (const value of this.#secrets.values) terminal.secrets.add(value)
    this.#terminal = terminal
    this.#secrets = terminal.secrets
    this.#reportedUpTo = terminal.lastInput.offset
  }

  mask(text: string): string {
    return this.#secrets.mask(text)
  }

  /** Returns the message, masked. */
  say(message: string): string {
    const masked = this.mask(message)
    if (this.#said.push(masked) > MOST_UNREPORTED) this.#said.shift()
    return masked
  }

  advise(hint: string): void {
    if (this.#advice.size < MOST_UNREPORTED) this.#advice.add(hint)
  }

  noteStop(stop: Stop | undefined): void {
    this.#stop = stop
  }

  noteEnd(failure: Stop | undefined): void {
    this.#stop = failure
    const output = this.#takeOutput(failure ? 'long' : 'short')
    this.#end = { exit: this.#terminal?.exit, sight: this.#sight(), output, at: this.#clock.now() }
  }

  report({ status, reason, step }: Run, captures: Captures): RunResult {
    const stop = status === 'running' ? undefined : this.#stop
    const end = status === 'running' ? undefined : this.#end
    const output = end?.output ?? (this.#end ? '' : this.#takeOutput('long'))
    if (end) end.output = ''
    const exit = this.#end ? end?.exit : this.#terminal?.exit
    const message = this.mask([...this.#said.splice(0), stop?.message].filter(Boolean).join('\n'))
    const hint = this.mask([...this.#advice, stop?.hint, stop?.diagnosis?.hint].filter(Boolean).join(' '))
    if (status !== 'running' || !this.#end) this.#advice.clear()
    const awaited = stop?.diagnosis?.awaited
    return {
      status,
      ...(reason && { reason }),
      ...(message && { message }),
      captures: capturesFor(captures, this.#secrets),
      output,
      wall_time_seconds: Math.round((end?.at ?? this.#clock.now()) - this.#startedAt) / 1000,
      ...(step && status !== 'completed' && { step }),
      ...(awaited?.length && { awaited: awaited.map((text) => this.mask(text)) }),
      ...(stop && (end?.sight ?? this.#sight())),
      ...(hint && { hint }),
      ...(stop?.choices && { choices: stop.choices.map((text) => this.mask(text)) }),
      ...(exit?.code !== undefined && { exit_code: exit.code }),
      ...(exit?.signal && { signal: exit.signal }),
    }
  }

  #sight(): End['sight'] {
    return this.#terminal && this.#stop ? sightOf(this.#terminal, this.#stop.diagnosis?.looksAtScreen === true) : {}
  }

  #takeOutput(length: 'short' | 'long'): string {
    const terminal = this.#terminal
    if (!terminal) return ''
    const from = this.#reportedUpTo
    this.#reportedUpTo = terminal.transcript.end
    return outputOf(terminal, from, this.#reportedUpTo, length)
  }
}

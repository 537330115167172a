import type { Channel } from '../../channel/channel.js'
import type { GivenAnswer } from '../../dialogue/types.js'
import type { Exit } from '../../terminal/transport.js'
import type { Diagnosis } from './diagnose.js'
import type { Captures } from './names.js'
import { capturesFor, type Output, outputOf, type View, viewOf } from './report.js'
import type { Report, Run, RunResult } from './types.js'

/** Why a run paused or failed. */
export interface Stop {
  message: string
  hint?: string | undefined
  choices?: string[] | undefined
  diagnosis: Diagnosis | undefined
  /** The result of the `run` step's program that paused or failed. */
  inner?: (() => Report) | undefined
}

/** How things stood when the run ended, before its program was closed. */
interface End {
  exit: Exit | undefined
  view: View
  output: Output
  at: number
}

// Between two results, only this many of the latest messages and answers are kept.
const MOST_UNREPORTED = 100

const NO_OUTPUT = { output: '' }

/** Collects what a run's next result says, and masks it. */
export class Reporter {
  readonly #channel: Channel
  readonly #startedAt: number
  #said: { text: string }[] = []
  #given: GivenAnswer[] = []
  readonly #stopListening: () => void
  readonly #advice = new Set<string>()
  #reportedUpTo: number
  #stop: Stop | undefined
  #end: End | undefined

  constructor(channel: Channel) {
    this.#channel = channel
    this.#startedAt = channel.terminal.clock.now()
    this.#reportedUpTo = channel.terminal.lastInput.offset
    this.#stopListening = channel.position.tracker.on('answer', ({ shown }) => {
      if (this.#given.push(shown) > MOST_UNREPORTED) this.#given.shift()
    })
  }

  get hasNews(): boolean {
    return this.#said.length > 0
  }

  get stopMessage(): string | undefined {
    return this.#stop && this.mask(this.#stop.message)
  }

  mask(text: string): string {
    return this.#channel.terminal.secrets.maskMessage(text)
  }

  /** Returns the message, masked. */
  say(message: string): string {
    const masked = this.mask(message)
    if (this.#said.push({ text: masked }) > MOST_UNREPORTED) this.#said.shift()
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
    this.#stopListening()
    const { terminal } = this.#channel
    const output = outputOf(terminal, this.#reportedUpTo, terminal.transcript.end, failure ? 'long' : 'short')
    this.#end = { exit: this.#channel.exit, view: this.#view(), output, at: terminal.clock.now() }
  }

  report({ status, reason, step }: Run, captures: Captures): Report {
    const { terminal } = this.#channel
    const { clock, secrets } = terminal
    const stop = status === 'running' ? undefined : this.#stop
    const end = status === 'running' ? undefined : this.#end
    // What is withheld now is reported again once it can be shown.
    const { upTo } = terminal.shown
    const output =
      end?.output ?? (this.#end ? NO_OUTPUT : outputOf(terminal, this.#reportedUpTo, terminal.transcript.end, 'long'))
    const exit = this.#end ? end?.exit : this.#channel.exit
    const innerReport = stop?.inner?.()
    const inner = innerReport?.result
    const [said, given] = [[...this.#said], [...this.#given]]
    const message = this.mask(
      [...said.map(({ text }) => text), stop?.message || inner?.message].filter(Boolean).join('\n'),
    )
    const hint = this.mask([...this.#advice, stop?.hint, stop?.diagnosis?.hint, inner?.hint].filter(Boolean).join(' '))
    const advice = status !== 'running' || !this.#end ? [...this.#advice] : []
    const awaited = stop?.diagnosis?.awaited
    const result: RunResult = {
      status,
      ...(reason && { reason }),
      ...(message && { message }),
      ...capturesFor(captures, secrets),
      ...(inner ? programPartOf(inner) : output),
      wall_time_seconds: Math.round((end?.at ?? clock.now()) - this.#startedAt) / 1000,
      ...(step &&
        status !== 'completed' && { step: inner?.step ? { ...inner.step, id: `${step.id}/${inner.step.id}` } : step }),
      ...(awaited?.length && { awaited: awaited.map((text) => this.mask(text)) }),
      ...(stop && !inner && (end?.view ?? this.#view())),
      ...(given.length > 0 && { answers_given: given }),
      ...(hint && { hint }),
      ...(stop?.choices && { choices: stop.choices.map((text) => this.mask(text)) }),
      ...(!inner && exit?.code !== undefined && { exit_code: exit.code }),
      ...(!inner && exit?.signal && { signal: exit.signal }),
    }
    const markReported = () => {
      this.#reportedUpTo = Math.max(this.#reportedUpTo, upTo)
      if (end) end.output = NO_OUTPUT
      this.#said = this.#said.filter((each) => !said.includes(each))
      this.#given = this.#given.filter((each) => !given.includes(each))
      for (const each of advice) this.#advice.delete(each)
      innerReport?.markReported()
    }
    return { result, markReported }
  }

  #view(): View {
    return this.#stop ? viewOf(this.#channel, this.#stop.diagnosis?.looksAtScreen === true) : {}
  }
}

/** What a result says about its program, as opposed to its run. */
function programPartOf(result: RunResult): Output {
  const { status, reason, message, captures, masked, wall_time_seconds, step, hint, ...rest } = result
  return rest
}

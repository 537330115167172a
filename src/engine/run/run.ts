import type { Clock } from '../../terminal/clock.js'
import { Emitter } from '../../terminal/emitter.js'
import { messageOf, UsageError } from '../../terminal/errors.js'
import type { Terminal } from '../../terminal/types.js'
import type { Destination, Plan, StepRef } from '../plan/plan.js'
import { planOf } from '../plan/planner.js'
import type { Binding, Recipe } from '../recipe/types.js'
import { durationOf } from '../recipe/values.js'
import type { Context, InnerOptions, InnerRun } from './context.js'
import { type Inherited, RunData } from './data.js'
import { diagnose } from './diagnose.js'
import { Driver } from './driver.js'
import { countFailures } from './failures.js'
import { Gate } from './gate.js'
import { destinationOf, prepareFor } from './goto.js'
import type { Captures } from './names.js'
import { Paused } from './pause.js'
import { capturesFor, quoteQuestion } from './report.js'
import { Reporter } from './reporter.js'
import { SecretOutput } from './secret-output.js'
import { Failure, Pause } from './stops.js'
import type { Report, Resumption, Run, RunEvents, RunResult } from './types.js'

export interface Setup extends Pick<Context, 'channel' | 'attended'> {
  /** With the names that the run itself sets. */
  params: ReadonlyMap<string, Binding>
  attached: boolean
  /** The recipe only runs others, on an empty terminal. */
  empty: boolean
  /** For the run of a `run` step. */
  outer?: Outer | undefined
  startInner(recipe: Recipe, options: InnerOptions, outer: Outer): Promise<InnerRun>
}

export interface Outer extends Pick<Context, 'gate' | 'say' | 'outcome'> {
  inherited: Inherited
}

/** A run as its caller sees it: its status, pauses, resumes and end. */
export class RecipeRun implements InnerRun {
  status: Run['status'] = 'running'
  reason: Run['reason']
  step: StepRef | undefined

  readonly #setup: Setup
  readonly #plan: Plan
  readonly #data: RunData
  readonly #gate: Gate
  readonly #events = new Emitter<RunEvents>()
  readonly #reporter: Reporter
  readonly #secretOutput: SecretOutput
  #driver: Driver | undefined
  #paused: Paused | undefined
  #ending: Promise<void> | undefined
  /** Stops the typing of a resume's answer, if another pause or the end overtakes it. */
  #answering: AbortController | undefined
  #runningSince: number

  constructor(recipe: Recipe, setup: Setup) {
    this.#setup = setup
    this.#plan = planOf(recipe, setup.attached || setup.empty)
    this.#data = new RunData(setup.outer?.inherited)
    this.#gate = new Gate(setup.outer?.gate)
    this.#reporter = new Reporter(setup.channel)
    this.#secretOutput = new SecretOutput(this.#plan, this.#data, setup.channel)
    this.#runningSince = this.#clock.now()
    try {
      this.#driver = this.#drive(recipe)
    } catch (error) {
      this.#clock.setTimeout(() => this.#fail(error), 0)
    }
  }

  get terminal(): Terminal {
    return this.#inner?.terminal ?? this.#setup.channel.terminal
  }

  get stopMessage(): string | undefined {
    const inner = this.#paused?.pause.details.inner
    if (inner) return `${inner.label}: ${inner.run.stopMessage}`
    return this.status === 'running' ? undefined : this.#reporter.stopMessage
  }

  get pauseOver(): AbortSignal {
    return this.#paused?.over ?? AbortSignal.abort()
  }

  get needsAnswer(): boolean {
    return this.#paused?.needsAnswer === true
  }

  get secretRequest(): string | undefined {
    const pause = this.#paused?.pause
    return pause?.details.ask?.secret ? this.#reporter.mask(pause.message) : this.#inner?.secretRequest
  }

  get failures(): Run['failures'] {
    const count = this.status === 'completed' ? countFailures(this.capturesSoFar(true)) : undefined
    return count && { ...count, items: count.items.map((name) => this.#reporter.mask(name)) }
  }

  get awaitingExit(): boolean {
    const isLive = this.status === 'running' || this.status === 'yielded'
    return isLive && !this.#ending && this.#data.waiting?.state.kind === 'finish'
  }

  get #clock(): Clock {
    return this.#setup.channel.terminal.clock
  }

  /** The run of a `run` step whose pause this run is showing. */
  get #inner(): Run | undefined {
    return this.#paused?.pause.details.inner?.run
  }

  on<Name extends keyof RunEvents>(name: Name, listener: RunEvents[Name]): () => void {
    return this.#events.on(name, listener)
  }

  wait({ timeoutMs = Infinity, signal }: Parameters<Run['wait']>[0] = {}): Promise<void> {
    if (this.status !== 'running' || this.#reporter.hasNews || signal?.aborted) return Promise.resolve()
    return new Promise((resolve) => {
      const done = () => {
        for (const stop of stops) stop()
        resolve()
      }
      const timer = this.#clock.setTimeout(done, timeoutMs)
      const stops = [this.on('stop', done), this.on('say', done), () => timer.cancel()]
      signal?.addEventListener('abort', done)
      stops.push(() => signal?.removeEventListener('abort', done))
    })
  }

  result(): RunResult {
    const { result, markReported } = this.report()
    markReported()
    return result
  }

  report(): Report {
    return this.#reporter.report(this, this.capturesSoFar(false))
  }

  capturesSoFar(final: boolean): Captures {
    return this.#data.stack.capturesSoFar(this.#data.namesOf(this.#plan.root), final)
  }

  finalCaptures(): ReturnType<Run['finalCaptures']> {
    return capturesFor(this.capturesSoFar(true), this.#setup.channel.terminal.secrets)
  }

  resume({ answer, goto }: Resumption = {}): void {
    const paused = this.#paused
    if (!paused) throw new UsageError(`The run is ${this.status}, not paused.`)
    const prefix = `${this.step?.id}/`
    if (this.#inner && (goto === undefined || goto.startsWith(prefix))) {
      this.#inner.resume({ answer, goto: goto?.slice(prefix.length) })
      this.#gate.open()
      return this.#resume(paused)
    }
    const destination = goto === undefined ? undefined : destinationOf(goto, this.#plan, this.#data)
    const spelled = answer && paused.spellAsChoice(answer)
    paused.checkAnswer(spelled, destination !== undefined)
    this.#events.emit('resuming', { answer: spelled, goto })
    this.#data.dismissedAt = this.terminal.transcript.end
    this.#gate.open()
    this.#resume(paused, spelled, destination)
  }

  noteManualInput(): void {
    if (this.#inner) return this.#inner.noteManualInput()
    this.#events.emit('manualInput')
    this.pause('The run paused because of input by hand.')
    this.#paused?.noteManualInput()
    this.#secretOutput.noteManualInput()
  }

  pause(message = 'The run was paused.'): void {
    if (this.#inner) return this.#inner.pause(message)
    if (this.status === 'running') this.#pause(new Pause('manual_input', message))
    this.#paused?.keep()
    this.hold()
  }

  hold(): void {
    this.#gate.close()
  }

  goOn(): void {
    if (this.reason !== 'manual_input') this.#gate.open()
  }

  abort(message = 'The run was aborted.'): Promise<void> {
    this.#fail(new Failure('killed', message))
    return this.#ending as Promise<void>
  }

  async release(): Promise<void> {
    await this.abort()
    const { terminal } = this
    // What a finished program left running, such as a daemon that it installed, is meant to stay.
    if (this.status === 'failed' || !terminal.exit) await terminal.close()
  }

  #drive({ deadline, finish }: Recipe): Driver {
    const { channel, params, attended, empty, outer, startInner } = this.#setup
    const data = this.#data
    const gate = this.#gate
    const names = data.namesOf(this.#plan.root)
    names.open(params)
    for (const secret of names.secrets) channel.terminal.secrets.add(secret)
    const deadlineMs = deadline ? durationOf(deadline, names.lookup) : Infinity
    data.timeLeftMs = deadlineMs
    const say = (message: string) =>
      outer ? outer.say(this.#reporter.mask(message)) : this.#events.emit('say', this.#reporter.say(message))
    const outcome: Context['outcome'] = (label, failure) =>
      outer
        ? outer.outcome(label, failure)
        : this.#events.emit('outcome', this.#reporter.mask(label), failure && this.#reporter.mask(failure))
    const context: Omit<Context, 'signal'> = {
      plan: this.#plan,
      data,
      channel,
      attended,
      gate,
      secretOutput: this.#secretOutput,
      say,
      outcome,
      advise: (hint) => this.#reporter.advise(hint),
      progress: (progress) => this.#events.emit('progress', progress),
      startInner: (recipe, options) =>
        startInner(recipe, options, { gate, say, outcome, inherited: options.inherited }),
      announce: (step) => {
        if (step === this.step) return
        this.step = step
        this.#events.emit('step', step)
      },
    }
    return new Driver(context, {
      complete: () => this.#end(undefined, finish === 'close' || empty),
      missDeadline: () => this.#fail(new Failure('deadline', `The run passed its deadline of ${deadlineMs / 1000}s.`)),
      stop: (cause) => this.#stop(cause),
    })
  }

  #resume(paused: Paused, answer?: string, destination?: Destination): void {
    const { channel } = this.#setup
    const data = this.#data
    this.#paused = undefined
    this.#reporter.noteStop(undefined)
    this.#setStatus('running', undefined)
    this.#runningSince = this.#clock.now()
    this.#answering = new AbortController()
    const { signal } = this.#answering
    const goOn = async () => {
      data.resumed = await paused.end(answer, signal, (hint) => this.#reporter.advise(hint))
      if (signal.aborted) return
      if (data.resumed.manual && !paused.pause.details.inner) {
        channel.position.skipToLastInput()
        data.dismissedAt = undefined
      }
      if (destination) prepareFor(destination, { channel, data })
      this.#driver?.resume(destination?.state)
    }
    goOn().catch((cause: unknown) => signal.aborted || this.#stop(cause))
  }

  #stop(cause: unknown): void {
    if (cause instanceof Pause) this.#pause(cause)
    else this.#fail(cause)
  }

  #pause(pause: Pause): void {
    if (this.#ending) return
    const { hint, ask, options, inner } = pause.details
    this.#data.timeLeftMs -= this.#clock.now() - this.#runningSince
    this.#answering?.abort()
    this.#driver?.stop('pause')
    this.#secretOutput.notePause()
    this.#data.pausedAt ??= this.#setup.channel.terminal.transcript.end
    const paused = new Paused(pause, this.#setup.channel, () => {
      this.#resume(paused)
      this.#events.emit('resume')
    })
    this.#paused = paused
    this.#reporter.noteStop({
      message: pause.message,
      hint: hint ?? this.#secretOutput.hint,
      choices: ask?.choices ?? options,
      diagnosis: this.#diagnose(),
      inner: inner && (() => labelled(inner.run.report(), inner.label)),
    })
    this.#setStatus('yielded', pause.reason)
  }

  /** An unset name or a bad value in a step is the recipe's failure too. */
  #fail(error: unknown): void {
    this.#end(error instanceof Failure ? error : new Failure('fail', messageOf(error)), !this.#setup.attached)
  }

  #end(failure: Failure | undefined, closes: boolean): void {
    if (this.#ending) return
    const { channel } = this.#setup
    const { stack, closing } = this.#data
    this.#ending = Promise.resolve()
    this.#answering?.abort()
    this.#driver?.stop('end')
    this.#setStatus('running', undefined)
    this.#paused?.close()
    this.#paused = undefined
    this.#secretOutput.end(closes)
    const inner = failure?.inner
    const timedOut = !inner && (failure?.reason === 'timeout' || failure?.reason === 'deadline')
    this.#reporter.noteEnd(
      failure && {
        message: failure.message + (timedOut ? quoteQuestion(channel.terminal) : ''),
        diagnosis: this.#diagnose(),
        inner: inner && (() => ({ result: inner, markReported() {} })),
      },
    )
    stack.unwindTo(undefined)
    channel.release()
    if (closes) closing.add(channel.terminal.close())
    const settle = () => this.#setStatus(failure ? 'failed' : 'completed', failure?.reason)
    if (closing.size === 0) return settle()
    this.#ending = Promise.all(closing)
      .catch((error: unknown) => this.#reporter.advise(messageOf(error)))
      .then(settle)
  }

  #setStatus(status: Run['status'], reason: Run['reason']): void {
    this.status = status
    this.reason = reason
    if (status !== 'running') this.#events.emit('stop')
  }

  #diagnose() {
    return diagnose(this.#plan, this.#data, this.#setup.channel)
  }
}

function labelled({ result, markReported }: Report, label: string): Report {
  return { result: { ...result, message: `${label}: ${result.message}` }, markReported }
}

import type { Channel } from '../../channel/channel.js'
import { Emitter } from '../../terminal/emitter.js'
import { messageOf, UsageError } from '../../terminal/errors.js'
import type { Terminal } from '../../terminal/types.js'
import type { Plan, StepRef } from '../plan/plan.js'
import { planOf } from '../plan/planner.js'
import type { Binding, Recipe } from '../recipe/types.js'
import { durationOf } from '../recipe/values.js'
import { RunData } from './data.js'
import { diagnose } from './diagnose.js'
import { Driver } from './driver.js'
import { destinationOf, prepareFor } from './goto.js'
import { Paused } from './pause.js'
import { Reporter } from './reporter.js'
import { Failure, Pause } from './stops.js'
import type { Resumption, Run, RunEvents, RunResult } from './types.js'

export interface Setup {
  channel: Channel
  /** With the names that the run itself sets. */
  params: ReadonlyMap<string, Binding>
  attached: boolean
  attended: boolean
}

/** A run as its caller sees it: its status, pauses, resumes and end. */
export class RecipeRun implements Run {
  status: Run['status'] = 'running'
  reason: Run['reason']
  step: StepRef | undefined

  readonly #setup: Setup
  readonly #plan: Plan
  readonly #data = new RunData()
  readonly #events = new Emitter<RunEvents>()
  readonly #reporter: Reporter
  #driver: Driver | undefined
  #paused: Paused | undefined
  #ending: Promise<void> | undefined
  /** Counts pauses, so that an answer that is still being typed can tell that it was overtaken. */
  #pauses = 0
  #runningSince: number

  constructor(recipe: Recipe, setup: Setup) {
    this.#setup = setup
    this.#plan = planOf(recipe, setup.attached)
    this.#reporter = new Reporter(setup.channel)
    this.#runningSince = this.terminal.clock.now()
    try {
      this.#driver = this.#drive(recipe)
    } catch (error) {
      this.terminal.clock.setTimeout(() => this.#fail(error), 0)
    }
  }

  get terminal(): Terminal {
    return this.#setup.channel.terminal
  }

  get needsAnswer(): boolean {
    return this.#paused?.needsAnswer === true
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
      const timer = this.terminal.clock.setTimeout(done, timeoutMs)
      const stops = [this.on('stop', done), this.on('say', done), () => timer.cancel()]
      signal?.addEventListener('abort', done)
      stops.push(() => signal?.removeEventListener('abort', done))
    })
  }

  result(): RunResult {
    return this.#reporter.report(this, this.#data.stack.capturesSoFar(this.#data.namesOf(this.#plan.root)))
  }

  resume({ answer, goto }: Resumption = {}): void {
    const paused = this.#paused
    if (!paused) throw new UsageError(`The run is ${this.status}, not paused.`)
    const { channel } = this.#setup
    const data = this.#data
    const destination = goto === undefined ? undefined : destinationOf(goto, this.#plan, data)
    paused.assertAnswer(answer, destination !== undefined)
    const { manual, movedOn } = paused
    const { ask } = paused.pause.details
    this.#paused = undefined
    this.#reporter.noteStop(undefined)
    this.status = 'running'
    this.reason = undefined
    this.#runningSince = this.terminal.clock.now()

    const pauses = this.#pauses
    const cancelled = () => this.#pauses !== pauses || this.#ending !== undefined
    const goOn = async () => {
      const types = answer !== undefined && !ask && !movedOn
      if (types) await channel.type({ kind: 'text', text: `${answer}\n`, literalTabs: true }, { cancelled })
      else if (answer !== undefined) this.#takeAnswer(answer, ask)
      if (cancelled()) return
      if (manual || types) channel.position.skipToLastInput()
      else data.dismissedAt = this.terminal.transcript.end
      data.resumed = { manual: manual || types, movedOn }
      if (destination) prepareFor(destination, { channel, data })
      this.#driver?.resume(destination?.state)
    }
    goOn().catch((error: unknown) => this.#fail(error))
  }

  noteManualInput(message = 'The run paused because of input by hand.'): void {
    if (this.status === 'running') this.#pause(new Pause('manual_input', message))
  }

  abort(message = 'The run was aborted.'): Promise<void> {
    this.#fail(new Failure('killed', message))
    return this.#ending as Promise<void>
  }

  #drive({ deadline, finish }: Recipe): Driver {
    const { channel, params, attended } = this.#setup
    const data = this.#data
    const names = data.namesOf(this.#plan.root)
    names.open(params)
    for (const secret of names.secrets) this.terminal.secrets.add(secret)
    const deadlineMs = deadline ? durationOf(deadline, names.lookup) : Infinity
    data.timeLeftMs = deadlineMs
    const announce = (step: StepRef) => {
      if (step === this.step) return
      this.step = step
      this.#events.emit('step', step)
    }
    const say = (message: string) => this.#events.emit('say', this.#reporter.say(message))
    const advise = (hint: string) => this.#reporter.advise(hint)
    return new Driver(
      { plan: this.#plan, data, channel, attended, announce, say, advise },
      {
        complete: () => this.#end(undefined, finish === 'close'),
        missDeadline: () =>
          this.#fail(new Failure('deadline', `The run passed its deadline of ${deadlineMs / 1000}s.`)),
        stop: (cause) => (cause instanceof Pause ? this.#pause(cause) : this.#fail(cause)),
      },
    )
  }

  /** An answer that is not typed: that to a `yield`, or one that came too late. */
  #takeAnswer(answer: string, ask: Pause['details']['ask']): void {
    if (!ask) this.#reporter.advise('The program had left that prompt, so the answer was not typed.')
    else if (ask.into === undefined) this.#reporter.advise('That pause took no answer, so nothing was typed.')
    ask?.keep(answer)
  }

  #pause(pause: Pause): void {
    if (this.#ending) return
    const { reason, message, details } = pause
    this.#pauses++
    this.#data.timeLeftMs -= this.terminal.clock.now() - this.#runningSince
    this.#driver?.stop('pause')
    this.#paused = new Paused(pause, this.#setup.channel)
    this.#reporter.noteStop({ message, hint: details.hint, choices: details.ask?.choices, diagnosis: this.#diagnose() })
    this.status = 'yielded'
    this.reason = reason
    this.#events.emit('stop')
  }

  /** An unset name or a bad value in a step is the recipe's failure too. */
  #fail(error: unknown): void {
    this.#end(error instanceof Failure ? error : new Failure('fail', messageOf(error)), !this.#setup.attached)
  }

  #end(failure: Failure | undefined, closes: boolean): void {
    if (this.#ending) return
    const settle = () => {
      this.status = failure ? 'failed' : 'completed'
      this.reason = failure?.reason
      this.#events.emit('stop')
    }
    this.#driver?.stop('end')
    this.#paused = undefined
    this.status = 'running'
    this.reason = undefined
    this.#reporter.noteEnd(failure && { message: failure.message, diagnosis: this.#diagnose() })
    this.#data.stack.unwindTo(undefined)
    this.#setup.channel.release()
    this.#ending = Promise.resolve()
    if (!closes) return settle()
    this.#ending = this.terminal
      .close()
      .catch((error: unknown) => this.#reporter.advise(messageOf(error)))
      .then(settle)
  }

  #diagnose() {
    return diagnose(this.#plan, this.#data, this.#setup.channel)
  }
}

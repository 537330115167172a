import { Channel } from '../../channel/channel.js'
import { type Clock, systemClock } from '../../terminal/clock.js'
import { Emitter } from '../../terminal/emitter.js'
import { messageOf, UsageError } from '../../terminal/errors.js'
import { Secrets } from '../../terminal/secrets.js'
import type { Terminal } from '../../terminal/types.js'
import type { Recipe } from '../recipe/types.js'
import { durationOf, textsOf } from '../recipe/values.js'
import { maskSecretsOf } from './call.js'
import { Driver } from './driver.js'
import { Failure } from './failure.js'
import { approach, entranceFor, HandOver } from './hand-over.js'
import { type Plan, planOf } from './plan.js'
import { Reporter } from './reporter.js'
import { Stack } from './stack.js'
import type { Context, Pause } from './state.js'
import type { Resumption, Run, RunEvents, RunOptions, RunResult, StepRef } from './types.js'

/** The first step begins after this turn, so listeners that are added at once miss nothing. */
export function startRun(recipe: Recipe, options: RunOptions): Run {
  return new RecipeRun(recipe, options)
}

class RecipeRun implements Run {
  status: Run['status'] = 'running'
  reason: Run['reason']
  step: StepRef | undefined
  terminal: Terminal | undefined

  readonly #options: RunOptions
  readonly #clock: Clock
  readonly #plan: Plan
  readonly #stack = new Stack()
  readonly #events = new Emitter<RunEvents>()
  readonly #reporter: Reporter
  readonly #opened: Promise<void>
  #live: { context: Context; driver: Driver } | undefined
  #handOver: HandOver | undefined
  #ending: Promise<void> | undefined
  /** Counts pauses, so that an answer that is still being typed can tell that it was overtaken. */
  #pauses = 0
  #deadline = { ms: Infinity, used: 0, since: 0 }

  constructor(recipe: Recipe, options: RunOptions) {
    this.#options = options
    this.#clock = options.clock ?? systemClock
    this.#plan = planOf(recipe, options.attached)
    const secrets = [...options.params.values()].flatMap(({ value, secret }) => (secret ? textsOf(value) : []))
    this.#reporter = new Reporter(this.#clock, new Secrets(secrets))
    this.#opened = this.#open()
  }

  get needsAnswer(): boolean {
    return this.#handOver?.needsAnswer === true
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
    return this.#reporter.report(this, this.#stack.capturesSoFar(this.#plan.root))
  }

  resume({ answer, goto }: Resumption = {}): void {
    const handOver = this.#handOver
    if (!handOver || !this.#live) throw new UsageError(`The run is ${this.status}, not paused.`)
    const { context, driver } = this.#live
    const entrance = goto === undefined ? undefined : entranceFor(goto, this.#plan, context)
    this.#masking(() => handOver.assertAnswer(answer, entrance !== undefined))
    const { manual, movedOn, pause } = handOver
    const { terminal, position } = context
    this.#handOver = undefined
    this.#reporter.noteStop(undefined)
    this.status = 'running'
    this.reason = undefined
    this.#deadline.since = this.#clock.now()

    const pauses = this.#pauses
    const cancelled = () => this.#pauses !== pauses || this.#ending !== undefined
    const goOn = (typed: boolean) => {
      if (cancelled()) return
      if (typed) position.skipToLastInput()
      else context.dismissedAt = terminal.transcript.end
      if (!entrance) return driver.resume({ manual: typed, movedOn })
      approach(entrance, context)
      driver.goTo(entrance.state)
    }
    const work = async () => {
      if (answer === undefined) return goOn(manual)
      if (pause.question) {
        if (pause.question.into === undefined) context.advise('That pause took no answer, so nothing was typed.')
        pause.question.keep(answer)
      } else if (movedOn) context.advise('The program had left that prompt, so the answer was not typed.')
      else await terminal.input({ kind: 'text', text: `${answer}\n`, literalTabs: true }, { cancelled })
      goOn(manual || (!pause.question && !movedOn))
    }
    work().catch((error: unknown) => this.#fail(error))
  }

  noteManualInput(): void {
    if (this.status !== 'running') return
    this.#pause({ reason: 'manual_input', message: 'The run paused because of input by hand.' })
  }

  abort(message = 'The run was aborted.'): Promise<void> {
    this.#fail(new Failure('killed', message))
    return this.#ending as Promise<void>
  }

  async #open(): Promise<void> {
    try {
      const opening = this.#options.open()
      this.terminal = opening instanceof Promise ? await opening : opening
    } catch (error) {
      return queueMicrotask(() => this.#fail(new Failure('spawn', messageOf(error))))
    }
    this.#reporter.attach(this.terminal)
    if (this.#ending) return
    try {
      this.#live = this.#prepare(this.terminal)
    } catch (error) {
      return queueMicrotask(() => this.#fail(error))
    }
    const { driver } = this.#live
    queueMicrotask(() => this.#pauses === 0 && !this.#ending && driver.start())
  }

  #prepare(terminal: Terminal): { context: Context; driver: Driver } {
    const { params, nonce, attached, attended } = this.#options
    const { root } = this.#plan
    const builtIn = Object.entries({ nonce, spawned: String(!attached) })
    root.open(new Map([...params, ...builtIn.map(([name, value]) => [name, { value, secret: false }] as const)]))
    maskSecretsOf(root, { terminal })
    const { deadline } = root.recipe
    this.#deadline = { ms: deadline ? durationOf(deadline, root.lookup) : Infinity, used: 0, since: this.#clock.now() }
    const channel = new Channel(terminal)
    const context: Context = {
      channel,
      terminal,
      attended,
      position: channel.position,
      stack: this.#stack,
      exitAccepted: false,
      untyped: undefined,
      capturedChars: 0,
      dismissedAt: undefined,
      diagnose: undefined,
      announce: (step) => {
        if (step === this.step) return
        this.step = step
        this.#events.emit('step', step)
      },
      say: (message) => this.#events.emit('say', this.#reporter.say(message)),
      advise: (hint) => this.#reporter.advise(hint),
      pause: (pause) => this.#pause(pause),
      complete: (closes) => this.#end(undefined, closes),
    }
    const driver = new Driver(this.#plan, context, this.#clock, {
      deadlineMs: () => this.#deadline.ms - this.#deadline.used,
      missDeadline: () =>
        this.#fail(new Failure('deadline', `The run passed its deadline of ${this.#deadline.ms / 1000}s.`)),
      fail: (error) => this.#fail(error),
    })
    return { context, driver }
  }

  #pause(pause: Pause): void {
    if (this.#ending || !this.#live) return
    const { context, driver } = this.#live
    this.#pauses++
    this.#deadline.used += this.#clock.now() - this.#deadline.since
    driver.pause()
    this.#handOver = new HandOver(pause, context.terminal)
    this.#reporter.noteStop({ ...pause, choices: pause.question?.choices, diagnosis: context.diagnose?.() })
    this.status = 'yielded'
    this.reason = pause.reason
    this.#events.emit('stop')
  }

  /** An unset name or a bad value in a step is the recipe's failure too. */
  #fail(error: unknown): void {
    this.#end(error instanceof Failure ? error : new Failure('fail', messageOf(error)), !this.#options.attached)
  }

  #end(failure: Failure | undefined, closes: boolean): void {
    if (this.#ending) return
    const { context, driver } = this.#live ?? {}
    const settle = () => {
      this.status = failure ? 'failed' : 'completed'
      this.reason = failure?.reason
      this.#events.emit('stop')
    }
    const close = async () => {
      await this.#opened
      await this.terminal?.close().catch((error: unknown) => this.#reporter.advise(messageOf(error)))
      settle()
    }
    this.#ending = closes ? close() : Promise.resolve()
    this.#handOver = undefined
    this.status = 'running'
    this.reason = undefined
    driver?.end()
    this.#reporter.noteEnd(failure && { message: failure.message, diagnosis: context?.diagnose?.() })
    this.#stack.unwindTo(undefined)
    context?.position.release()
    if (!closes) settle()
  }

  #masking(work: () => void): void {
    try {
      work()
    } catch (error) {
      throw new UsageError(this.#reporter.mask(messageOf(error)))
    }
  }
}

import { EventEmitter, once, setMaxListeners } from 'node:events'
import { pass } from '../../terminal/clock.js'
import { messageOf } from '../../terminal/errors.js'
import type { PlannedStep } from '../plan/plan.js'
import { repeats } from '../plan/repeat.js'
import { capturesOf } from '../recipe/captures.js'
import { bindArguments } from '../recipe/params.js'
import type { Inclusion } from '../recipe/types.js'
import { countOf, durationOf, guardHolds, parallelOf, textsOf } from '../recipe/values.js'
import type { Context, InnerRun } from './context.js'
import type { Entry } from './data.js'
import { textOf } from './fire.js'
import { asList, type Captures } from './names.js'
import { assertMayJump, Failure, Pause } from './stops.js'
import type { RunResult } from './types.js'

/** One entry of the list, over all its tries. */
interface Job {
  readonly entry: Entry | undefined
  readonly label: string
  run?: InnerRun | undefined
  captures?: Captures
  failure?: RunResult | undefined
}

/** The runs of one `run` step: one, or one for each entry of its `for_each`, so many at a time. */
export class Batch {
  readonly #planned: PlannedStep
  readonly #inclusion: Inclusion
  readonly #context: Omit<Context, 'signal'>
  readonly #jobs: readonly Job[]
  readonly #active = new Set<Job>()
  readonly #workers: Promise<void>[]
  readonly #changes = new EventEmitter().setMaxListeners(0)
  readonly #ended = new AbortController()
  #started = 0
  #done = 0
  #failed = 0
  /** What ends the step early: the first failure, or an error in the step itself. */
  #cause: { job: Job } | { error: unknown } | undefined

  constructor(planned: PlannedStep, context: Omit<Context, 'signal'>) {
    const { run, forEach, parallel } = planned.step
    const { data } = context
    this.#planned = planned
    this.#inclusion = run as Inclusion
    this.#context = context
    setMaxListeners(0, this.#ended.signal)
    const name = this.#inclusion.inherits ? planned.ref.id : this.#inclusion.recipe.name
    this.#jobs = forEach
      ? data.entriesOf(planned).map((entry, index) => ({ entry, label: `${name} for ${nameOf(entry, index)}` }))
      : [{ entry: undefined, label: name }]
    const width = parallel ? parallelOf(parallel, data.lookupOf(planned)) : 1
    this.#report()
    this.#workers = Array.from({ length: Math.min(width, this.#jobs.length) }, () => this.#work())
  }

  /** Resolves to the step's event, or throws the pause or failure of one of its runs. */
  async settled(signal: AbortSignal): Promise<'ran' | 'failed'> {
    for (;;) {
      if (this.#cause) return this.#fail(this.#cause)
      if (this.#done === this.#jobs.length) return 'ran'
      const paused = [...this.#active].filter(({ run }) => run?.status === 'yielded')
      const busy = Math.min(this.#workers.length, this.#jobs.length - this.#done)
      // With nobody to resume it, a pause ends every program, so the others get as far as they can first.
      if (paused[0]?.run && (this.#context.attended || paused.length === busy)) {
        throw this.#pauseFor(paused[0].run, paused[0].label)
      }
      await once(this.#changes, 'change', { signal })
    }
  }

  /** With a `for_each`, each name gets a list in the order of the entries. */
  mergeInto(captures: Captures): void {
    const all = this.#jobs.map(({ run, captures, failure }) => {
      const own = new Map(run?.captures ?? captures)
      own.delete('failure')
      return failure ? own.set('failure', { value: failure.message ?? '', secret: false }) : own
    })
    captures.delete('failure')
    if (!this.#planned.step.forEach) for (const [name, binding] of all[0] ?? []) captures.set(name, binding)
    else {
      for (const name of [...capturesOf(this.#inclusion.recipe), 'failure']) {
        captures.set(name, asList(all.map((own) => own.get(name))))
      }
    }
  }

  /** Resolves once every program is gone. */
  async end(): Promise<void> {
    this.#ended.abort()
    await Promise.all([...Array.from(this.#active, ({ run }) => run?.release()), ...this.#workers])
  }

  async #work(): Promise<void> {
    const { onFail = 'fail' } = this.#planned.step
    for (let job = this.#next(); job; job = this.#next()) {
      this.#active.add(job)
      try {
        await this.#tryUntilDone(job)
        if (job.failure && onFail !== 'continue') this.#cause ??= { job }
      } catch (error) {
        this.#cause ??= { error }
      }
      this.#active.delete(job)
      if (this.#ended.signal.aborted) return
      this.#done++
      if (job.failure) this.#failed++
      this.#report()
    }
  }

  #next(): Job | undefined {
    return this.#cause ? undefined : this.#jobs[this.#started++]
  }

  async #tryUntilDone(job: Job): Promise<void> {
    const { step } = this.#planned
    const { data, channel, say, advise } = this.#context
    const lookup = data.lookupOf(this.#planned, job.entry)
    if (repeats(step, 'guard') && !guardHolds(step, lookup)) return
    if (repeats(step, 'tell')) {
      if (step.hint) advise(textOf(step.hint, lookup))
      if (step.say) say(textOf(step.say, lookup))
    }
    const retries = step.retry ? countOf(step.retry.times, lookup) : 0
    const delayMs = step.retry?.delay ? durationOf(step.retry.delay, lookup) : 0
    for (let tries = 0; ; tries++) {
      const typedSecret = await this.#try(job)
      if (!job.failure || job.failure.reason === 'killed' || tries >= retries) return
      if (typedSecret) return advise(`${job.label} was not tried again, because it had typed a secret.`)
      await pass(channel.terminal.clock, delayMs, this.#ended.signal)
    }
  }

  /** Resolves to whether a secret was typed. */
  async #try(job: Job): Promise<boolean> {
    const planned = this.#planned
    const { data, gate, startInner } = this.#context
    const { signal } = this.#ended
    const inherited = {
      timeoutMs: data.timeoutMsOf(planned, job.entry),
      patient: data.flagOf(planned, 'patient'),
      secret: data.flagOf(planned, 'secret'),
    }
    let typedSecret = false
    const onSecret = () => {
      typedSecret = true
    }
    await gate.opened(signal)
    signal.throwIfAborted()
    let run: InnerRun
    try {
      const params = bindArguments(this.#inclusion, data.lookupOf(planned, job.entry))
      const turn = { signal, held: () => gate.opened(signal) }
      run = await startInner(this.#inclusion.recipe, { params, label: job.label, inherited, turn, onSecret })
    } catch (error) {
      job.failure = {
        status: 'failed',
        reason: 'spawn',
        message: messageOf(error),
        captures: {},
        output: '',
        wall_time_seconds: 0,
      }
      return false
    }
    job.run = run
    job.failure = undefined
    for (const event of ['stop', 'resume'] as const) run.on(event, () => this.#changes.emit('change'))
    while (!signal.aborted && (run.status === 'running' || run.status === 'yielded')) {
      await new Promise<void>((resolve) => {
        const stopListening = run.on('stop', () => resolve(stopListening()))
      })
    }
    await run.release()
    const result = run.result()
    job.captures = run.captures
    job.run = undefined
    if (result.status === 'failed') job.failure = result
    else if (result.hint) this.#context.advise(result.hint)
    return typedSecret
  }

  #report(): void {
    if (this.#planned.step.forEach)
      this.#context.progress({ done: this.#done, failed: this.#failed, total: this.#jobs.length })
    this.#changes.emit('change')
  }

  #fail(cause: { job: Job } | { error: unknown }): 'failed' {
    if ('error' in cause) throw cause.error
    const { label, failure } = cause.job
    if (typeof this.#planned.step.onFail !== 'object') {
      throw new Failure(failure?.reason as Failure['reason'], `${label}: ${failure?.message}`, failure)
    }
    assertMayJump(this.#planned, 'fail', this.#context.data)
    return 'failed'
  }

  #pauseFor(run: InnerRun, label: string): Pause {
    const clears = async (signal: AbortSignal) => {
      while (run.status === 'yielded') await once(this.#changes, 'change', { signal })
      return true
    }
    return new Pause(run.reason as Pause['reason'], '', { inner: { run, label }, clears })
  }
}

function nameOf({ key, value, secret }: Entry, index: number): string {
  return key ?? (secret ? undefined : textsOf(value)[0]?.slice(0, 80)) ?? `entry ${index + 1}`
}

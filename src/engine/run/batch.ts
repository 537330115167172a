import { EventEmitter, once, setMaxListeners } from 'node:events'
import { pass } from '../../terminal/clock.js'
import { messageOf } from '../../terminal/errors.js'
import { isInside, type PlannedStep } from '../plan/plan.js'
import { repeats } from '../plan/repeat.js'
import { capturesOf } from '../recipe/captures.js'
import { bindArguments } from '../recipe/params.js'
import type { Inclusion } from '../recipe/types.js'
import { countOf, durationOf, guardHolds, parallelOf, textsOf } from '../recipe/values.js'
import type { Context, InnerRun } from './context.js'
import { FAILURE, hasFailure, itemsOf, recordList, recordStep } from './failures.js'
import { textOf } from './fire.js'
import { attemptsInside, capturesOfJob, failedAs, type Job, outcomeOf } from './job.js'
import { countInLists } from './keep.js'
import { asList, type Captures } from './names.js'
import { quoteQuestion } from './report.js'
import { assertMayJump, Failure, Pause } from './stops.js'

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
    const entries = forEach && data.entriesOf(planned)
    const items = entries ? itemsOf(entries, name) : [{ key: '', label: name }]
    this.#jobs = items.map((item, index) => ({ ...item, entry: entries?.[index], state: 'new' }))
    // A step that is repeated by a jump replaces its lists.
    if (!isInside(planned, 'loop')) data.capturedChars -= data.of(planned).capturedChars
    data.of(planned).capturedChars = 0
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
  mergeInto(captures: Captures, final: boolean): void {
    const planned = this.#planned
    const handled = typeof planned.step.onFail === 'object' && this.#cause !== undefined
    const all = this.#jobs.map((job) => capturesOfJob(job, final))
    if (planned.step.forEach) {
      for (const name of capturesOf(this.#inclusion.recipe)) {
        if (name !== FAILURE) captures.set(name, asList(all.map((own) => own.get(name))))
      }
      const outcomes = this.#jobs.map((job, index) => outcomeOf(job, final, all[index]))
      return recordList(captures, planned, { isList: true, handled, outcomes })
    }
    const [job, own] = [this.#jobs[0] as Job, all[0] as Captures]
    for (const [name, binding] of own) if (name !== FAILURE) captures.set(name, binding)
    // If an inner list already says which entries were cut off, those stand in place of one failure.
    const inside = attemptsInside(own)
    const failed = job.failure !== undefined || (final && job.state === 'started' && !inside.some(hasFailure))
    recordStep(
      captures,
      planned,
      failed ? [{ isList: false, handled, outcomes: [outcomeOf(job, final, own)] }] : inside,
    )
  }

  /** Resolves once every program is gone. */
  async end(): Promise<void> {
    this.#ended.abort()
    await Promise.all([...Array.from(this.#active, ({ run }) => run?.release()), ...this.#workers])
  }

  async #work(): Promise<void> {
    const { onFail = 'fail', forEach } = this.#planned.step
    for (let job = this.#next(); job; job = this.#next()) {
      this.#active.add(job)
      try {
        await this.#tryUntilDone(job)
        this.#keepWithinLimit(job)
        if (job.failure && onFail !== 'continue') this.#cause ??= { job }
      } catch (error) {
        this.#cause ??= { error }
      }
      this.#active.delete(job)
      if (this.#ended.signal.aborted) return
      this.#done++
      const { failure } = outcomeOf(job, true)
      if (failure) this.#failed++
      if (forEach && job.state !== 'skipped') this.#context.outcome(job.label, failure ?? undefined)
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
    if (repeats(step, 'guard') && !guardHolds(step, lookup)) {
      job.state = 'skipped'
      return
    }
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

  #keepWithinLimit(job: Job): void {
    const planned = this.#planned
    const { data } = this.#context
    if (!planned.step.forEach && !isInside(planned, 'loop')) return
    const texts = [...(job.captures?.values() ?? [])].flatMap(({ value }) => textsOf(value))
    const chars = texts.reduce((sum, text) => sum + text.length + 1, job.failure?.message?.length ?? 0)
    try {
      countInLists(chars, data)
      data.of(planned).capturedChars += chars
    } catch (error) {
      job.captures = undefined
      job.failure = failedAs('limit', messageOf(error))
      throw error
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
      job.failure = failedAs('spawn', messageOf(error))
      return false
    }
    Object.assign(job, { run, state: 'started', captures: undefined, failure: undefined })
    for (const event of ['stop', 'resume'] as const) run.on(event, () => this.#changes.emit('change'))
    // With nobody to resume it, a pause is the end of this run. Where it may fail alone, it does.
    const pauseFails = !this.#context.attended && (planned.step.onFail ?? 'fail') !== 'fail'
    while (!signal.aborted && (run.status === 'running' || (run.status === 'yielded' && !pauseFails))) {
      await new Promise<void>((resolve) => {
        const stopListening = run.on('stop', () => resolve(stopListening()))
      })
    }
    if (!signal.aborted) this.#noteEnd(job, run)
    await run.release()
    return typedSecret
  }

  #noteEnd(job: Job, run: InnerRun): void {
    const result = run.result()
    Object.assign(job, { run: undefined, state: 'ended', captures: run.capturesSoFar(true) })
    if (result.status === 'failed') job.failure = result
    else if (result.status === 'yielded') {
      job.failure = { ...result, message: `${result.message}${run.terminal ? quoteQuestion(run.terminal) : ''}` }
    } else if (result.hint) this.#context.advise(result.hint)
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

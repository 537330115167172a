import { type AnyActorRef, createActor } from 'xstate'
import type { Timer } from '../../terminal/clock.js'
import type { State, Transition } from '../plan/plan.js'
import type { Context } from './context.js'
import { machineOf, staysInState } from './machine.js'
import { applyEffect, type RunEvent, work } from './work.js'

// A loop that never has to wait still lets the event loop turn this often.
const STATES_A_TURN = 200

export interface Outcomes {
  complete(): void
  missDeadline(): void
  /** A state's work threw: a `Pause`, a `Failure` or an error. */
  stop(cause: unknown): void
}

/** Runs the machine: does the work of each state that it enters, and sends it the event that the work ends in. */
export class Driver {
  readonly #actor: AnyActorRef
  readonly #outcomes: Outcomes
  /** The transitions that stay in their state, by that state and their event. A handler's is under `undefined`. */
  readonly #stays = new Map<State | undefined, Map<string, Transition>>()
  #abort = new AbortController()
  #context: Context
  // The first state waits a turn too, so that listeners which are added at once miss nothing.
  #statesLeft = 0

  constructor(shared: Omit<Context, 'signal'>, outcomes: Outcomes) {
    const { plan, data, channel } = shared
    const { clock } = channel.terminal
    this.#outcomes = outcomes
    this.#context = { ...shared, signal: this.#abort.signal }
    for (const stay of plan.transitions.filter(staysInState)) {
      this.#stays.set(stay.from, (this.#stays.get(stay.from) ?? new Map()).set(stay.event, stay))
    }
    const machine = machineOf(plan, data, {
      begin: () => {
        this.#abort = new AbortController()
        this.#context = { ...shared, signal: this.#abort.signal }
      },
      enter: (state) => this.#enter(state),
      apply: (effect) => applyEffect(effect, this.#context),
      missDeadline: outcomes.missDeadline,
    })
    this.#actor = createActor(machine, {
      clock: { setTimeout: (call, ms) => clock.setTimeout(call, ms), clearTimeout: (timer: Timer) => timer.cancel() },
    }).start()
  }

  /** From here on nothing is typed: the work under way is told before the machine is. */
  stop(type: 'pause' | 'end'): void {
    this.#abort.abort()
    this.#actor.send({ type })
  }

  /** Goes back into the state that was paused, or on to another. */
  resume(to: State | undefined): void {
    this.#actor.send({ type: to ? 'goto' : 'resume', to })
  }

  #enter(state: State): void {
    const context = this.#context
    if (this.#statesLeft-- > 0) return this.#work(state, context)
    this.#statesLeft = STATES_A_TURN
    context.channel.terminal.clock.setTimeout(() => this.#work(state, context), 0)
  }

  #work(state: State, context: Context): void {
    const { signal, data } = context
    const stop = (cause: unknown) => signal.aborted || this.#outcomes.stop(cause)
    const send = (event: RunEvent) => {
      if (signal.aborted) return
      data.firing = undefined
      data.resumed = undefined
      if (event.type === 'complete') return this.#outcomes.complete()
      const stay = this.#stays.get(state)?.get(event.type) ?? this.#stays.get(undefined)?.get(event.type)
      if (!stay) return this.#actor.send(event)
      if (stay.from && stay.effect) applyEffect(stay.effect, context)
      this.#enter(state)
    }
    try {
      const ending = signal.aborted ? undefined : work(state, context)
      if (ending instanceof Promise) ending.then(send, stop)
      else if (ending) send(ending)
    } catch (error) {
      stop(error)
    }
  }
}

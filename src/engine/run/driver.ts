import type { Clock } from '../../terminal/clock.js'
import { Actor } from './actor.js'
import { compile, jumpTo } from './compile.js'
import type { Plan } from './plan.js'
import type { Context, Resumed, State, Visit } from './state.js'

export interface Supervisor {
  deadlineMs(): number
  missDeadline(): void
  fail(error: unknown): void
}

// A loop that never has to wait still lets the event loop turn this often.
const STATES_A_TURN = 200

/** Runs the machine: starts each state's work, and turns its outcome into an event. */
export class Driver {
  readonly #context: Context
  readonly #supervisor: Supervisor
  readonly #actor: Actor
  #visit: Stay | undefined
  #resumed: Resumed | undefined
  #entered = 0

  constructor(plan: Plan, context: Context, clock: Clock, supervisor: Supervisor) {
    this.#context = context
    this.#supervisor = supervisor
    const machine = compile(plan, {
      ...supervisor,
      enter: (state) => this.#enter(state, clock),
      follow: (edge) => edge.effect?.(context),
      timeoutMs: (state) => attempt(() => state.timeout?.ms()) ?? Infinity,
      expire: (state) => this.#visit?.guard(() => state.timeout?.expire(context)),
    })
    this.#actor = new Actor(machine, clock, supervisor.fail)
  }

  start(): void {
    this.#actor.start()
  }

  pause(): void {
    this.#send('pause')
  }

  /** Goes back into the state that was paused. */
  resume(resumed: Resumed): void {
    const visit = this.#visit
    if (!visit) return this.start()
    this.#resumed = visit.begun ? resumed : undefined
    this.#send(jumpTo(visit.state))
  }

  goTo(state: State): void {
    this.#send(jumpTo(state))
    if (!this.#visit) this.start()
  }

  end(): void {
    this.#send('end')
  }

  #send(type: string): void {
    this.#visit?.leave()
    this.#actor.send(type)
  }

  #enter(state: State, clock: Clock): void {
    this.#visit?.leave()
    const visit = new Stay(state, this.#resumed, (type) => this.#send(type), this.#supervisor)
    this.#visit = visit
    this.#resumed = undefined
    const begin = () =>
      visit.guard(() => {
        visit.begun = true
        this.#context.diagnose = undefined
        this.#context.stack.unwindTo(state.site)
        state.enter(visit, this.#context)
      })
    if (++this.#entered < STATES_A_TURN || state.urgent || visit.resumed) return begin()
    this.#entered = 0
    const timer = clock.setTimeout(begin, 0)
    visit.onLeave(() => timer.cancel())
  }
}

class Stay implements Visit {
  active = true
  begun = false
  readonly #cleanups: (() => void)[] = []

  constructor(
    readonly state: State,
    readonly resumed: Resumed | undefined,
    private readonly send: (type: string) => void,
    private readonly supervisor: Supervisor,
  ) {}

  emit(event: string): void {
    if (this.active) this.send(event)
  }

  jump(state: State): void {
    this.emit(jumpTo(state))
  }

  guard(work: () => void): void {
    try {
      if (this.active) work()
    } catch (error) {
      this.supervisor.fail(error)
    }
  }

  onLeave(cleanup: () => void): void {
    if (this.active) this.#cleanups.push(cleanup)
    else cleanup()
  }

  leave(): void {
    this.active = false
    for (const cleanup of this.#cleanups.splice(0)) cleanup()
  }
}

/** The state's own work reports the same error. */
function attempt<Result>(work: () => Result): Result | undefined {
  try {
    return work()
  } catch {
    return undefined
  }
}

import { type AnyMachineSnapshot, type AnyStateMachine, initialTransition, transition } from 'xstate'
import type { Clock, Timer } from '../../terminal/clock.js'

interface Place {
  snapshot: AnyMachineSnapshot
  /** By event. */
  moves: Map<string, Move>
}

interface Move {
  to: Place
  actions: (() => void)[]
}

interface Action {
  type: string
  params?: unknown
  exec?: unknown
}

/**
 * Runs a machine as XState's own actor does, but asks for each transition only once: working one out costs more than
 * answering a prompt. That is sound while the machine has no context, and guards only on delayed transitions.
 */
export class Actor {
  readonly #machine: AnyStateMachine
  readonly #clock: Clock
  readonly #onError: (error: unknown) => void
  readonly #places = new Map<string, Place>()
  readonly #timers = new Map<string, Timer>()
  readonly #mailbox: string[] = []
  #place: Place | undefined
  #busy = false

  constructor(machine: AnyStateMachine, clock: Clock, onError: (error: unknown) => void) {
    this.#machine = machine
    this.#clock = clock
    this.#onError = onError
  }

  /** The events that were sent before it follow. */
  start(): void {
    if (!this.#place) this.#process(() => this.#moveOf(initialTransition(this.#machine)))
  }

  /** An event that an action sends waits until that transition is complete. */
  send(event: string): void {
    this.#mailbox.push(event)
    if (this.#place && !this.#busy) this.#process()
  }

  #process(first?: () => Move): void {
    this.#busy = true
    try {
      for (let move = first?.() ?? this.#next(); move; move = this.#next()) {
        this.#place = move.to
        for (const action of move.actions) action()
      }
    } catch (error) {
      this.#onError(error)
    } finally {
      this.#busy = false
    }
  }

  #next(): Move | undefined {
    const type = this.#mailbox.shift()
    const place = this.#place
    if (type === undefined || place?.snapshot.status !== 'active') return undefined
    let move = place.moves.get(type)
    if (move) return move
    move = this.#moveOf(transition(this.#machine, place.snapshot, { type }))
    if (delayOf(type) === undefined) place.moves.set(type, move)
    return move
  }

  #moveOf([snapshot, actions]: [AnyMachineSnapshot, Action[]]): Move {
    const key = JSON.stringify(snapshot.value)
    const to = this.#places.get(key) ?? { snapshot, moves: new Map() }
    this.#places.set(key, to)
    return { to, actions: actions.map((action) => this.#workOf(action)) }
  }

  #workOf({ type, params, exec }: Action): () => void {
    const { id, sendId } = (params ?? {}) as { id: string; sendId: string }
    if (type === 'xstate.cancel') return () => this.#timers.get(sendId)?.cancel()
    if (type !== 'xstate.raise') return exec as () => void
    // A delay is asked for each time, since it may depend on a capture or on the time that is left.
    const ms = this.#machine.implementations.delays[delayOf(id) as string] as () => number
    const expire = () => this.send(id)
    return () => this.#timers.set(id, this.#clock.setTimeout(expire, ms()))
  }
}

/** The name of the delay, for the event of a delayed transition. */
function delayOf(event: string): string | undefined {
  return /^xstate\.after\.(\w+)\./.exec(event)?.[1]
}

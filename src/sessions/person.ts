import { Emitter } from '../terminal/emitter.js'

/** How asking the person ended, as the caller is told. */
export type UserOutcome = 'answered' | 'declined' | 'unreachable'

/** A question that waits on the live page for a secret. */
export interface SecretRequest {
  readonly id: string
  /** The command line of the program that has the keyboard, where that is not the one that was started. */
  readonly program: string | undefined
  readonly prompt: string
  readonly reason: string
  readonly from: 'agent' | 'recipe'
  /** Aborts when the request is over, for whatever cause. */
  readonly over: AbortSignal
  readonly outcome: Promise<UserOutcome>
  /** Rejects with a `UsageError`, and types nothing, if the program has moved on. */
  answer(text: string): Promise<void>
  settle(outcome: UserOutcome): void
}

/** What the person has done, or is asked to do, on one terminal. */
export class Person extends Emitter<{ change: () => void; request: (request: SecretRequest) => void }> {
  request: SecretRequest | undefined
  /** How the last request ended, until a result has told the caller. */
  untoldOutcome: UserOutcome | undefined
  /** They have typed since the caller's last result. */
  typedUnseen = false
  readonly #news: Set<string>
  #keyboard = new AbortController()

  /** The caller knows all the programs of a run by one id, so they share the news of the `outer` one. */
  constructor(readonly outer?: Person) {
    super()
    this.#news = outer ? outer.#news : new Set()
  }

  get hasKeyboard(): boolean {
    return this.#keyboard.signal.aborted
  }

  /** Aborts when the person takes the keyboard, so that the caller's typing stops. */
  get keyboardTaken(): AbortSignal {
    return this.#keyboard.signal
  }

  /** What the person has done since the caller's last result. */
  get news(): string[] {
    return [...this.#news]
  }

  setKeyboard(taken: boolean): void {
    if (taken) this.#keyboard.abort()
    else this.#keyboard = new AbortController()
    this.emit('change')
  }

  tell(sentence: string): void {
    // Deleted first, so that the news stays in the order of events.
    this.#news.delete(sentence)
    this.#news.add(sentence)
    for (const person of [this, this.outer]) person?.emit('change')
  }

  /** Call when the caller has been `told` these sentences. */
  markSeen(told: readonly string[]): void {
    for (const sentence of told) this.#news.delete(sentence)
    this.untoldOutcome = undefined
  }
}

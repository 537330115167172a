import { Emitter } from '../terminal/emitter.js'

/** How asking the person ended, as the caller is told. */
export type UserOutcome = 'answered' | 'declined' | 'unreachable'

/** A question that waits on the live page for a secret. */
export interface SecretRequest {
  readonly id: string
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

/** The person's part in one terminal, which they play on the live page. */
export class Person extends Emitter<{ change: () => void }> {
  request: SecretRequest | undefined
  /** How the last request ended, until a result has told the caller. */
  untoldOutcome: UserOutcome | undefined
  /** They have typed since the caller's last result. */
  typedUnseen = false
  #news: string[] = []
  #keyboard = new AbortController()

  get hasKeyboard(): boolean {
    return this.#keyboard.signal.aborted
  }

  /** Aborts when the person takes the keyboard, so that the caller's typing stops. */
  get keyboardTaken(): AbortSignal {
    return this.#keyboard.signal
  }

  /** What the person has done since the caller's last result. */
  get news(): string | undefined {
    return this.#news.join(' ') || undefined
  }

  setKeyboard(taken: boolean): void {
    if (taken) this.#keyboard.abort()
    else this.#keyboard = new AbortController()
    this.emit('change')
  }

  tell(sentence: string): void {
    this.#news = [...this.#news.filter((each) => each !== sentence), sentence]
    this.emit('change')
  }

  /** Call when a result is given. Returns the sentences that belong in it. */
  catchUp(): string[] {
    this.untoldOutcome = undefined
    this.typedUnseen = false
    return this.#news.splice(0)
  }
}

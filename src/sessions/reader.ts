import { Emitter } from '../terminal/emitter.js'
import type { Terminal } from '../terminal/types.js'
import { orAbort } from './abort.js'
import { type OutputLimits, OutputLog, type Page } from './output-log/output-log.js'

interface ReaderEvents {
  /** The caller has been given the present state, in which the program is `waiting` for input or not. */
  seen: (waiting?: boolean) => void
  /** A call has returned. */
  left: () => void
}

/** The caller's position in one terminal: what it has read, what it is still to be told, and whether it is waiting. */
export class Reader extends Emitter<ReaderEvents> {
  readonly log: OutputLog
  readonly #terminal: Terminal
  readonly #remarks: string[] = []
  #seenUpTo = 0
  #paging = false
  #wantsNotices = true
  #stopped = false
  #calls = 0
  #turn: Promise<unknown> = Promise.resolve()

  constructor(terminal: Terminal, limits: OutputLimits) {
    super()
    this.#terminal = terminal
    this.log = new OutputLog(terminal, limits)
  }

  /** Where the transcript ended at the last result. */
  get seenUpTo(): number {
    return this.#seenUpTo
  }

  /** The last page left output unread. */
  get paging(): boolean {
    return this.#paging
  }

  get wantsNotices(): boolean {
    return this.#wantsNotices && !this.#stopped
  }

  /** A call is waiting on the terminal, and so will report what happens. */
  get attending(): boolean {
    return this.#calls > 0
  }

  setNotices(wanted: boolean): void {
    this.#wantsNotices = wanted
  }

  /** The person has stopped the chat, and no notice may wake it before its next call on this terminal. */
  noteStop(): void {
    this.#stopped = true
  }

  /** Adds a sentence to the next result. */
  remark(text: string): void {
    this.#remarks.push(text)
  }

  readPage(maxBytes: number): Page {
    const page = this.log.read(maxBytes)
    this.#paging = page.unreadBytes > 0
    return page
  }

  /** Call when a result is given. Returns the remarks that belong in it. */
  catchUp(waiting = false): string[] {
    this.#seenUpTo = this.#terminal.transcript.end
    this.emit('seen', waiting)
    return this.#remarks.splice(0)
  }

  async attend<Result>(call: () => Promise<Result>): Promise<Result> {
    this.#calls++
    this.#stopped = false
    try {
      return await call()
    } finally {
      this.#calls--
      this.emit('left')
    }
  }

  /** Calls that type go one at a time, so that each gets the reply to its own input. */
  inTurn<Result>(signal: AbortSignal | undefined, call: () => Promise<Result>): Promise<Result> {
    const before = this.#turn
    const result = orAbort(before, signal).then(() => this.attend(call))
    this.#turn = Promise.allSettled([before, result]).then(() => {})
    return result
  }
}

import { Emitter } from '../terminal/emitter.js'
import type { Exit } from '../terminal/transport.js'
import type { Terminal } from '../terminal/types.js'
import { orAbort } from './abort.js'
import { type OutputLimits, OutputLog, type Place } from './output-log/output-log.js'
import type { ViewRow } from './screen-view.js'

/** What a result tells the caller of one terminal. It becomes the reader's `seen` once that result has been delivered. */
export interface Cursor {
  /** Where the transcript ended. */
  transcript: number
  /** How many inputs the program had had. */
  inputs: number
  exit?: Exit | undefined
  /** Sentences that are told once: remarks, and what the person did. */
  news: readonly string[]
  /** Output up to here counts as read. */
  output?: Place | undefined
  /** The full screen that it showed. */
  screen?: readonly ViewRow[] | undefined
  /** Its page left output unread. */
  paging?: boolean
  /** How much it has read of the file that an editor has open. */
  file?: { id: string; end: number } | undefined
  /** The program was waiting for input. */
  waiting?: boolean
}

interface ReaderEvents {
  /** The caller has had a result, which has a cursor, or has acted. Either makes the last notice needless. */
  seen: (cursor?: Cursor) => void
  /** A call has returned. */
  left: () => void
}

/** The caller's position in one terminal: what it has read, what it is still to be told, and whether it is waiting. */
export class Reader extends Emitter<ReaderEvents> {
  readonly log: OutputLog
  readonly #remarks = new Set<string>()
  #seen: Cursor = { transcript: 0, inputs: 0, news: [] }
  #wantsNotices = true
  #stopped = false
  #calls = 0
  #turn: Promise<unknown> = Promise.resolve()

  constructor(terminal: Terminal, limits: OutputLimits) {
    super()
    this.log = new OutputLog(terminal, limits)
  }

  get seen(): Cursor {
    return this.#seen
  }

  get remarks(): string[] {
    return [...this.#remarks]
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
    this.#remarks.add(text)
  }

  /** For a caller that does not want the pages that it has not read. */
  skipUnread(): void {
    const { unreadBytes, end } = this.log
    if (unreadBytes > 0) this.remark(`Skipped ${unreadBytes} unread bytes, which a search still finds.`)
    this.log.markRead(end)
    this.#seen = { ...this.#seen, paging: false }
  }

  markSeen(cursor: Cursor): void {
    this.#seen = cursor
    if (cursor.output) this.log.markRead(cursor.output)
    for (const sentence of cursor.news) this.#remarks.delete(sentence)
    this.emit('seen', cursor)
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

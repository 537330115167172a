import type { Session } from '../sessions/session.js'
import type { Sessions } from '../sessions/sessions.js'
import { Entry } from './entry.js'
import type { TerminalState } from './protocol.js'

const MOST_ENDED = 200

/** This many of the newest records stay even longer than failures do. */
const NEWEST = 10

/** The memory for all freed terminals. Past it, their output is cut down first, and then whole records go. */
const MOST_BYTES = 32 * 1024 * 1024
const LEAST_OUTPUT_BYTES = 16 * 1024

/** The terminals of every caller, live and ended, oldest first. */
export class History {
  readonly #entries = new Map<string, Entry>()
  readonly #keys = new WeakMap<Session, string>()
  readonly #isRead: (key: string) => boolean
  /** The terminals on which a call was waiting at the last look. */
  #attended = new Set<string>()
  #active = ''
  #lastKey = 0

  /** `isRead` says whether a browser shows that terminal. */
  constructor(isRead: (key: string) => boolean) {
    this.#isRead = isRead
  }

  add(session: Session, sessions: Sessions): void {
    const key = String(++this.#lastKey)
    const outer = session.outer && this.find(this.#keys.get(session.outer) ?? '')
    this.#entries.set(key, new Entry(key, outer, session, sessions, () => this.#makeRoom()))
    this.#keys.set(session, key)
    // A run's programs come and go too fast to follow, so the page follows the run.
    if (outer) return
    this.#active = key
    session.terminal.on('input', () => {
      if (session.reader.attending) this.#active = key
    })
  }

  find(key: string): Entry | undefined {
    return this.#entries.get(key)
  }

  all(): Entry[] {
    return [...this.#entries.values()]
  }

  list(): TerminalState[] {
    return this.all().map((entry) => entry.row())
  }

  /** The terminal that an agent last started, typed into, or began to wait for. */
  active(): string {
    const attended = this.all().filter(({ open, outer }) => !outer && open?.session.reader.attending)
    this.#active = attended.findLast(({ key }) => !this.#attended.has(key))?.key ?? this.#active
    this.#attended = new Set(attended.map(({ key }) => key))
    return this.#active
  }

  #makeRoom(): void {
    const ended = this.all().filter((entry) => entry.endedAt !== undefined)
    let excess = ended.length - MOST_ENDED
    let excessBytes = ended.reduce((sum, { bytes }) => sum + bytes, -MOST_BYTES)
    if (excess <= 0 && excessBytes <= 0) return

    const records = ended.filter(({ open, key }) => !open && !this.#isRead(key))
    for (const entry of firstToGo(records, 1)) {
      if (excessBytes <= 0) break
      const before = entry.bytes
      entry.trimOutput(LEAST_OUTPUT_BYTES)
      excessBytes -= before - entry.bytes
    }
    // A run stays for as long as one of its programs does.
    const runs = new Set(this.all().map(({ outer }) => outer))
    for (const { key, bytes } of firstToGo(records, NEWEST).filter(({ key }) => !runs.has(key))) {
      if (excess <= 0 && excessBytes <= 0) break
      this.#entries.delete(key)
      excess--
      excessBytes -= bytes
    }
  }
}

/** Those that went well, then the failures, then the `newest` few. Each group is in the order in which they ended. */
function firstToGo(records: readonly Entry[], newest: number): Entry[] {
  const byEnd = records.toSorted((a, b) => (a.endedAt ?? 0) - (b.endedAt ?? 0))
  const older = byEnd.slice(0, -newest)
  return [...older.filter(({ failed }) => !failed), ...older.filter(({ failed }) => failed), ...byEnd.slice(-newest)]
}

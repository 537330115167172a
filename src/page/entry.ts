import { Keyboard } from '../sessions/keyboard.js'
import type { Markers } from '../sessions/markers.js'
import type { Kept } from '../sessions/output-log/stretch.js'
import type { Progress } from '../sessions/run-reader.js'
import type { Session } from '../sessions/session.js'
import type { Sessions } from '../sessions/sessions.js'
import { Secrets } from '../terminal/secrets.js'
import { type Description, describeTerminal, listRowOf, type Masker, shown } from './describe.js'
import { noteInputs } from './inputs.js'
import { narrate } from './narrate.js'
import { copyEnd, OutputReader, sizeOf } from './output.js'
import type { TerminalDetails, TerminalState } from './protocol.js'
import { Timeline } from './timeline.js'

/** The end of the output that outlives a session. */
const MOST_OUTPUT_BYTES = 4 * 1024 * 1024

interface Open {
  session: Session
  keyboard: Keyboard
  updateInputs(): void
}

/** One terminal on the page. When its session has been freed, it keeps a record of it and lets the session go. */
export class Entry {
  readonly #startedAt = Date.now()
  readonly #secrets: Secrets
  /** What the run has typed at password prompts. It may come from a parameter that was not marked as secret. */
  readonly #passwords: Secrets
  readonly #mask: Masker = { mask: (text) => this.#passwords.mask(this.#secrets.mask(text)) }
  readonly outer: string | undefined
  readonly #markers: Markers
  readonly #timeline: Timeline
  /** One for each `for_each` list of the latest run. */
  #lists: Progress[] = []
  #endedAt: number | undefined
  #state: Open | { description: Description; bytes: number }
  #output: Kept | undefined
  /** The row of a record changes only when a secret is learnt. */
  #row: { state: TerminalState; maskVersion: number } | undefined

  constructor(
    readonly key: string,
    outer: Entry | undefined,
    session: Session,
    sessions: Sessions,
    onRecord: () => void,
  ) {
    const { terminal } = session
    this.#secrets = terminal.secrets
    this.outer = outer?.key
    this.#passwords = outer ? outer.#passwords : new Secrets()
    this.#markers = session.markers
    this.#timeline = new Timeline(this.#mask)
    this.#state = {
      session,
      keyboard: new Keyboard(session, sessions),
      updateInputs: noteInputs(session, this.#timeline, this.#passwords),
    }
    narrate(session, this.#timeline)
    terminal.on('exit', () => {
      this.#endedAt = Date.now()
    })
    session.on('run', (run) => {
      this.#lists = []
      run.on('progress', (progress) => this.#lists.splice(progress.done === 0 ? Infinity : -1, 1, progress))
    })
    session.on('dispose', () => {
      this.#output = copyEnd(session.reader.log.look(), MOST_OUTPUT_BYTES)
      whenRunIsOver(session, () => {
        this.open?.updateInputs()
        const description = describeTerminal(session, this.#fleet)
        const { command, params = '', problem = '' } = description
        const text = command.length + params.length + problem.length
        this.#state = { description, bytes: 2 * text + this.#timeline.bytes }
        onRecord()
      })
    })
  }

  /** Undefined once it is only a record. */
  get open(): Open | undefined {
    return 'session' in this.#state ? this.#state : undefined
  }

  /** Undefined until its program and its recipe are both over. */
  get endedAt(): number | undefined {
    return isGoingOn(this.open?.session) ? undefined : this.#endedAt
  }

  get failed(): boolean {
    return this.#describe().tone === 'bad'
  }

  /** The memory that the record takes. */
  get bytes(): number {
    return ('bytes' in this.#state ? this.#state.bytes : 0) + (this.#output ? sizeOf(this.#output) : 0)
  }

  row(): TerminalState {
    const maskVersion = Math.max(this.#secrets.version, this.#passwords.version)
    if (this.#row?.maskVersion === maskVersion) return this.#row.state
    const { key, outer } = this
    const times = { startedAt: this.#startedAt, endedAt: this.#endedAt }
    const state = { key, outer, ...times, ...listRowOf(this.#describe(), this.#mask) }
    if (!this.open) this.#row = { state, maskVersion }
    return state
  }

  details(): TerminalDetails {
    const maskVersion = this.#secrets.version
    const { command, params, directory, hasProgram } = this.#describe()
    const { open } = this
    open?.updateInputs()
    return {
      key: this.key,
      command: shown(command, this.#mask),
      params: params && shown(params, this.#mask),
      directory: shown(directory, this.#secrets),
      hasScreen: hasProgram && open !== undefined,
      timeline: this.#timeline.events(),
      droppedEvents: this.#timeline.dropped,
      outputVersion: open?.session.reader.log.version ?? -1,
      maskVersion,
    }
  }

  output(): OutputReader {
    const kept = this.#output ?? (this.open?.session.reader.log.look() as Kept)
    return new OutputReader(kept, this.#secrets, this.#markers)
  }

  /** Lets go of all but the end of a record's output. */
  trimOutput(mostBytes: number): void {
    if (this.#output && sizeOf(this.#output) > mostBytes) this.#output = copyEnd(this.#output, mostBytes)
  }

  get #fleet(): Progress | undefined {
    const sum = (name: keyof Progress) => this.#lists.reduce((count, list) => count + list[name], 0)
    return this.#lists.length > 0 ? { done: sum('done'), failed: sum('failed'), total: sum('total') } : undefined
  }

  #describe(): Description {
    return 'session' in this.#state ? describeTerminal(this.#state.session, this.#fleet) : this.#state.description
  }
}

function isGoingOn(session: Session | undefined): boolean {
  return session?.run?.status === 'running' || session?.run?.status === 'yielded'
}

/** The program of a `run` step is freed as it exits, which is before its recipe knows whether that is a failure. */
function whenRunIsOver(session: Session, then: () => void): void {
  if (!isGoingOn(session)) return then()
  const stop = session.run?.on('stop', () => {
    if (isGoingOn(session)) return
    stop?.()
    then()
  })
}

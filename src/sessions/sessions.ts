import { resolve } from 'node:path'
import type { RecipeSearch } from '../engine/recipe/load.js'
import { systemClock } from '../terminal/clock.js'
import { Emitter } from '../terminal/emitter.js'
import { UsageError } from '../terminal/errors.js'
import { Secrets } from '../terminal/secrets.js'
import type { Advice } from './advice.js'
import type { Host } from './host.js'
import { listAsJob } from './job.js'
import { Leftovers } from './leftovers.js'
import { sendNotices } from './notices.js'
import type { Session } from './session.js'
import type { SessionLimit } from './session-limit.js'
import type { Settings } from './settings.js'
import { ShellChoice } from './shells/choice.js'

/** What all callers share. */
export interface Pool {
  readonly settings: Settings
  readonly advice: Advice
  readonly limit: SessionLimit
  /** For the ids on a host that has no jobs. */
  nextNumber(): number
  /** The next page of a terminal, as the host's own job tools show it. */
  readAsJob(session: Session, sessions: Sessions): string
}

// Ids that the host does not list start far above the host's own. The count survives a reload of the plugin.
let lastUnlistedNumber = 1_000_000

/** Finished terminals that one caller keeps; each may hold a spill file. */
const MOST_FINISHED = 64
const FINISHED_LISTED = 5

/** One caller's terminals. It emits `open` in the turn in which a program starts. */
export class Sessions extends Emitter<{ open: (session: Session) => void }> {
  readonly settings: Settings
  readonly advice: Advice
  readonly limit: SessionLimit
  readonly shells: ShellChoice
  readonly leftovers = new Leftovers()
  /** What is masked on all of this caller's terminals, whichever of them came to know it. */
  readonly secrets = new Secrets()
  /** Secrets that have no name, such as a password that the person typed. */
  readonly hidden = new Set<string>()
  /** The listed names that had a value when they were last looked up. */
  readonly secretsWithValue = new Set<string>()
  readonly #pool: Pool
  readonly #sessions = new Set<Session>()
  readonly #finished = new Set<Session>()
  #lastTyped: Session | undefined
  #closed = false

  constructor(
    pool: Pool,
    readonly host: Host,
  ) {
    super()
    this.#pool = pool
    this.settings = pool.settings
    this.advice = pool.advice
    this.limit = pool.limit
    this.shells = new ShellChoice(pool.settings)
  }

  /** The terminal that was last typed into. It may have ended, and been freed. */
  get lastTyped(): Session | undefined {
    return this.#lastTyped
  }

  /** The absolute form of a path that the caller gave. */
  directory(path = ''): string {
    return resolve(this.host.workspace?.() ?? '', path)
  }

  recipeSearch(): RecipeSearch {
    const workspace = this.directory()
    return { cwd: workspace, workspace, recipeDirs: this.settings.recipeDirs }
  }

  /** Without the programs of `run` steps, which the caller reaches through their run. */
  all(): Session[] {
    return [...this.#sessions].filter(({ outer }) => !outer)
  }

  /** The terminals that live, and the last few that have finished. `older` are the rest. */
  recent(): { worthListing: Session[]; older: Session[] } {
    const older = [...this.#finished].filter(({ id }) => id).slice(0, -FINISHED_LISTED)
    return { worthListing: this.all().filter((each) => each.id && !older.includes(each)), older }
  }

  find(id: string): Session {
    const session = this.all().find((each) => each.id === id)
    if (session) return session
    const { worthListing, older } = this.recent()
    const ids = [
      ...worthListing.map((each) => each.id),
      ...(older.length > 0 ? [`${older.length} older finished ones`] : []),
    ]
    const minutes = Number((this.settings.finishedJobTtlMs / 60_000).toFixed(1))
    throw new UsageError(
      `you have no terminal "${id}" (a finished one is freed after ${minutes} minutes). Yours: ${ids.join(', ') || 'none'}`,
    )
  }

  /** Masks a value on all of this caller's terminals, from now on. */
  hide(value: string): void {
    this.hidden.add(value)
    this.secrets.add(value)
  }

  checkOpen(): void {
    if (this.#closed) throw new UsageError('the terminals of this caller have been shut down')
  }

  limitError(): UsageError {
    return new UsageError(
      `${this.settings.maxSessions} terminals are open, which is the limit (maxSessions). Close one with ${this.advice.close()}.`,
    )
  }

  add(session: Session): void {
    this.#sessions.add(session)
    if (!session.outer) {
      session.terminal.on('exit', () => this.#keepForAWhile(session))
      session.terminal.on('input', (input) => {
        // Raw input of our own is a kept shell's next command.
        if (input.kind === 'raw' ? input.byPerson : input.kind !== 'signal') this.#lastTyped = session
      })
    }
    if (!session.printsSecret) this.emit('open', session)
  }

  /** Gives a terminal its `job_id`, which is the host's where the host will list it. */
  identify(session: Session): string {
    if (session.id) return session.id
    const { host } = this
    const jobId = this.#closed ? undefined : listAsJob(session, host, () => this.#pool.readAsJob(session, this))
    const id = jobId ?? `term-${host.startJob ? ++lastUnlistedNumber : this.#pool.nextNumber()}`
    session.identify(id)
    if (!jobId && host.startJob) session.reader.remark('The job_* tools cannot see this terminal.')
    if (host.notify) sendNotices(session, host.notify, this.advice)
    return id
  }

  /** Forgets a terminal whose program has ended. */
  free(session: Session): void {
    this.#finished.delete(session)
    if (this.#sessions.delete(session)) session.dispose()
  }

  /** Also ends the daemons that nobody uses. Resolves when they are gone. */
  async closeAll(): Promise<void> {
    await this.closeTerminals()
    await this.leftovers.end()
  }

  async closeTerminals(): Promise<void> {
    this.#closed = true
    this.#lastTyped = undefined
    await Promise.all(
      this.all().map(async (session) => {
        await session.kill()
        this.free(session)
      }),
    )
  }

  /** Ends every process that was started under a sandbox mode which `isTooWide`. The caller is told the `reason`. */
  async revoke(isTooWide: (mode: string) => boolean, reason: string): Promise<void> {
    const revoked = [...this.#sessions].filter(({ sandbox }) => sandbox && isTooWide(sandbox.mode))
    await Promise.all([...revoked.map((session) => session.kill(reason)), this.leftovers.revoke(isTooWide)])
  }

  #keepForAWhile(session: Session): void {
    // Finished terminals are freed in the order in which they ended.
    this.#finished.add(session)
    const expire = () => {
      if (session.reader.attending) this.#keepForAWhile(session)
      else this.free(session)
    }
    const timer = systemClock.setTimeout(expire, this.settings.finishedJobTtlMs)
    session.on('dispose', () => timer.cancel())
    const finished = [...this.#finished].filter((each) => each.id && !each.reader.attending)
    for (const oldest of finished.slice(0, -MOST_FINISHED)) this.free(oldest)
  }
}

import { keepJournal } from '../engine/draft/journal.js'
import type { Journal, Origin } from '../engine/draft/types.js'
import type { Run } from '../engine/run/types.js'
import { Emitter } from '../terminal/emitter.js'
import { OutputLog } from '../terminal/output-log.js'
import type { KeptShell } from '../terminal/shells/kept-shell.js'
import type { Exit } from '../terminal/transport.js'
import type { Terminal } from '../terminal/types.js'
import type { Settings } from '../tools/settings.js'
import type { Confinement, SandboxReport } from '../tools/types.js'

export interface SessionRun {
  run: Run
  /** Whether the terminal's output was all read when the run began, so that its results may stand for the rest. */
  coversOutput: boolean
  /** The outcomes after which the program is to be gone. */
  closesOn: readonly Run['status'][]
  /** The caller knows of the present pause. An answer is never applied to a question that it has not seen. */
  pauseShown: boolean
  /** Each capture as the last result gave it, in JSON. */
  shown: Map<string, string>
  /** The caller's answer to the recipe's own question, since that result. */
  answer?: string | undefined
  /** The recipe's own question in that result. */
  question?: string | undefined
  /** The recipe is from the bundled library, and so captures whatever is worth reading. */
  bundled: boolean
  /** Its final result has been given. */
  reported: boolean
}

interface SessionEvents {
  /** The program or a kept shell's command ended, a run paused or ended, or a call left. */
  change: () => void
  /** The caller has been given the present state. */
  seen: () => void
  dispose: () => void
}

/** A terminal, with what the tools remember about it between calls. */
export class Session extends Emitter<SessionEvents> {
  readonly log: OutputLog
  readonly journal: Journal
  readonly openedAt = performance.now()
  /** Given when the caller first needs one, so that a short command never becomes a job. */
  id: string | undefined
  /** Things to tell the caller with the next result. */
  remarks: string[] = []
  notify = true
  run: SessionRun | undefined
  /** Where the transcript ended at the last result. */
  shownUpTo = 0
  /** The last page left output unread. */
  paging = false
  /** Why we ended it, if we did. */
  killed: string | undefined
  /** The end of the command that a kept shell is running. */
  command: Promise<Exit> | undefined
  /** Inputs of the caller's that are still being typed. */
  readonly typings = new Set<AbortController>()
  #origin: Origin
  #commandEndUnseen = false
  #commandExit: Exit | undefined
  #calls = 0
  #turn: Promise<unknown> = Promise.resolve()

  constructor(
    readonly terminal: Terminal,
    readonly label: string,
    origin: Origin,
    readonly settings: Settings,
    readonly confinement: Confinement | undefined,
    readonly shell: KeptShell | undefined,
  ) {
    super()
    this.#origin = origin
    this.log = new OutputLog(terminal, settings)
    this.journal = keepJournal(terminal, origin)
    shell?.attach(terminal)
    terminal.on('input', ({ kind }) => {
      // Only a kept shell's own dialogue is raw, and it is no part of a draft.
      if (kind === 'raw') this.journal.restart(this.#origin)
      // A line typed at an idle kept shell runs as a command, whose exit code nobody tells us.
      else if (shell?.state === 'idle') this.#commandExit = undefined
    })
    terminal.on('exit', () => this.emit('change'))
    this.on('seen', () => {
      this.#commandEndUnseen = false
    })
  }

  get sandbox(): SandboxReport | undefined {
    return this.confinement?.report
  }

  /** How the program ended, or the last command of a kept shell that lives on. */
  get exit(): Exit | undefined {
    return this.terminal.exit ?? this.#commandExit
  }

  /** As far as the caller has been told, a kept shell is running a command. */
  get commandSeemsLive(): boolean {
    return this.command !== undefined || this.#commandEndUnseen
  }

  /** The run that is going on or paused. */
  get liveRun(): Run | undefined {
    const run = this.run?.run
    return run?.status === 'running' || run?.status === 'yielded' ? run : undefined
  }

  /** Whether a call is waiting on this terminal, and so will report what happens. */
  get attended(): boolean {
    return this.#calls > 0
  }

  async attend<Result>(call: () => Promise<Result>): Promise<Result> {
    this.#calls++
    try {
      return await call()
    } finally {
      this.#calls--
      this.emit('change')
    }
  }

  /** Calls that type go one at a time, so that each gets the reply to its own input. */
  inTurn<Result>(signal: AbortSignal | undefined, call: () => Promise<Result>): Promise<Result> {
    const before = this.#turn
    const result = orAbort(before, signal).then(() => this.attend(call))
    this.#turn = Promise.allSettled([before, result]).then(() => {})
    return result
  }

  /** Runs the next command in a kept shell. */
  runCommand(shell: KeptShell, command: string, workdir?: string): void {
    const { argv, cwd } = this.#origin
    this.#origin = { argv: [...argv.slice(0, -1), command], command, cwd: workdir ?? cwd }
    const done = shell.run(command, { workdir })
    this.log.startAfresh()
    this.command = done
    this.#commandExit = undefined
    void done.then((exit) => {
      this.command = undefined
      this.#commandExit = exit
      this.#commandEndUnseen = true
      this.journal.end(exit)
      this.emit('change')
    })
  }

  /** Ends the run and every process. With a `reason`, the caller did not ask for it and is told. */
  async kill(reason?: string): Promise<void> {
    if (!this.terminal.exit) this.killed ??= reason ?? 'it was closed'
    if (!reason) this.notify = false
    await Promise.all([this.liveRun?.abort(this.killed), this.terminal.close()])
  }

  dispose(): void {
    this.emit('dispose')
    this.log.dispose()
  }
}

export function orAbort<Result>(promise: Promise<Result>, signal: AbortSignal | undefined): Promise<Result> {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted()
    const abort = () => reject(signal?.reason)
    signal?.addEventListener('abort', abort, { once: true })
    promise.then(resolve, reject).finally(() => signal?.removeEventListener('abort', abort))
  })
}

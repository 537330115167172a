import { readQuestion } from '../channel/question/read.js'
import type { Question } from '../channel/question/types.js'
import { keepJournal } from '../engine/draft/journal.js'
import type { Journal, Origin } from '../engine/draft/types.js'
import type { Recipe } from '../engine/recipe/types.js'
import type { Run } from '../engine/run/types.js'
import { Emitter } from '../terminal/emitter.js'
import type { KeptShell } from '../terminal/shells/kept-shell.js'
import type { Exit } from '../terminal/transport.js'
import type { Terminal } from '../terminal/types.js'
import type { Confinement, SandboxReport } from './host.js'
import { Markers } from './markers.js'
import { Person } from './person.js'
import { Reader } from './reader.js'
import { RunReader } from './run-reader.js'
import type { Settings } from './settings.js'

/** What messages call a recipe that was given as text and has no name. */
const INLINE = 'source'

interface SessionEvents {
  /** The program or a kept shell's command ended, a run paused or ended, or the person did something. */
  change: () => void
  dispose: () => void
}

/** A program on a terminal that outlives a call. What its caller has read of it is in `reader` and `runReader`. */
export class Session extends Emitter<SessionEvents> {
  readonly reader: Reader
  readonly journal: Journal
  readonly markers: Markers
  readonly person = new Person()
  readonly openedAt = performance.now()
  #id: string | undefined
  #origin: Origin
  #runReader: RunReader | undefined
  #killed: string | undefined
  #command: Promise<Exit> | undefined
  #commandExit: Exit | undefined
  #commandEndUnseen = false

  constructor(
    readonly terminal: Terminal,
    readonly label: string,
    origin: Origin,
    settings: Settings,
    readonly confinement: Confinement | undefined,
    readonly shell: KeptShell | undefined,
  ) {
    super()
    this.#origin = origin
    this.reader = new Reader(terminal, settings)
    this.journal = keepJournal(terminal, origin)
    this.markers = new Markers(terminal)
    shell?.attach(terminal)
    terminal.on('input', (input) => {
      // Raw input is how we hand a kept shell its next command, which starts a new draft.
      if (input.kind === 'raw' && !input.byPerson) this.journal.restart(this.#origin)
      // A line typed at an idle kept shell runs as a command, whose exit code nobody tells us.
      else if (shell?.state === 'idle') this.#commandExit = undefined
    })
    terminal.on('exit', () => this.emit('change'))
    this.person.on('change', () => this.emit('change'))
    this.reader.on('seen', () => {
      for (const sentence of this.person.catchUp()) this.reader.remark(sentence)
      this.#commandEndUnseen = false
    })
  }

  /** Given when the caller first needs one, so that a short command never becomes a job. */
  get id(): string | undefined {
    return this.#id
  }

  /** What was started, or a kept shell's last command. */
  get origin(): Origin {
    return this.#origin
  }

  get sandbox(): SandboxReport | undefined {
    return this.confinement?.report
  }

  /** How the program ended, or the last command of a kept shell that lives on. */
  get exit(): Exit | undefined {
    return this.terminal.exit ?? this.#commandExit
  }

  /** Why we ended it, if we did. */
  get killed(): string | undefined {
    return this.#killed
  }

  /** The end of the command that a kept shell is running. */
  get command(): Promise<Exit> | undefined {
    return this.#command
  }

  /** As far as the caller has been told, a kept shell is running a command. */
  get commandSeemsLive(): boolean {
    return this.#command !== undefined || this.#commandEndUnseen
  }

  /** For the latest run, also after its end. */
  get runReader(): RunReader | undefined {
    return this.#runReader
  }

  /** The run that is going on or paused. */
  get liveRun(): Run | undefined {
    const run = this.#runReader?.run
    return run?.status === 'running' || run?.status === 'yielded' ? run : undefined
  }

  /** What the terminal shows, as a reader may see it. */
  screen(): string {
    return this.markers.hideOnScreen(this.#maskSoFar(this.terminal.screen().masked))
  }

  /** The cursor's line, as a reader may see it. */
  prompt(): string {
    return this.markers.hide(this.#maskSoFar(this.terminal.prompt()))
  }

  /** What the program asks, if it is waiting and the question has a known look. */
  question(): Question | undefined {
    const question = readQuestion(this.terminal)
    return question && { ...question, text: this.markers.hide(question.text) }
  }

  identify(id: string): void {
    this.#id = id
  }

  /** Call in the turn in which the run starts. */
  follow(run: Run, recipe: Recipe, closesOn: Run['status'][]): void {
    this.#runReader = new RunReader(run, recipe.name === INLINE ? '(inline)' : recipe.name, closesOn, this.reader.log)
    this.journal.follow(run, recipe)
    run.on('stop', () => this.emit('change'))
  }

  /** Runs the next command in a kept shell. */
  runCommand(shell: KeptShell, command: string, workdir?: string): void {
    const { argv, cwd } = this.#origin
    this.#origin = { argv: [...argv.slice(0, -1), command], command, cwd: workdir ?? cwd }
    this.#command = shell.run(command, { workdir })
    this.#commandExit = undefined
    this.reader.log.startAfresh()
    void this.#command.then((exit) => {
      this.#command = undefined
      this.#commandExit = exit
      this.#commandEndUnseen = true
      this.journal.end(exit)
      this.emit('change')
    })
  }

  /** Ends the run and every process. With a `reason`, the caller did not ask for it and is told. */
  async kill(reason?: string): Promise<void> {
    if (!this.terminal.exit) this.#killed ??= reason ?? 'it was closed'
    if (!reason) this.reader.setNotices(false)
    await Promise.all([this.liveRun?.abort(this.#killed), this.terminal.close()])
  }

  dispose(): void {
    this.emit('dispose')
    this.reader.setNotices(false)
    this.reader.log.dispose()
  }

  /** A live program may be in the middle of printing a secret. */
  #maskSoFar(text: string): string {
    return this.terminal.exit ? text : this.terminal.secrets.maskSoFar(text)
  }
}

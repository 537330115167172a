import { readQuestion } from '../dialogue/question.js'
import type { Question } from '../dialogue/types.js'
import { Journal } from '../engine/draft/journal/journal.js'
import type { Origin } from '../engine/draft/types.js'
import type { Recipe } from '../engine/recipe/types.js'
import type { Run } from '../engine/run/types.js'
import { Emitter } from '../terminal/emitter.js'
import type { Exit } from '../terminal/transport.js'
import type { Terminal } from '../terminal/types.js'
import type { Confinement, SandboxReport } from './host.js'
import { Markers } from './markers.js'
import { Person } from './person.js'
import { type Cursor, Reader } from './reader.js'
import { RunReader } from './run-reader.js'
import type { Settings } from './settings.js'
import type { KeptShell } from './shells/kept-shell.js'

/** A recipe that was given as text, and has no name of its own, is loaded as `source`. */
export const titleOf = ({ name }: Recipe) => (name === 'source' ? '(inline)' : name)

/** Why a session was killed, where its caller asked for that. */
export const CLOSED_BY_CALLER = 'it was closed'

export interface SessionInfo {
  label: string
  origin: Origin
  /** For a recipe that was started with some, from `describeGivenParams`. */
  params?: string | undefined
  confinement: Confinement | undefined
  /** False for a recipe that only runs others. Its terminal shows nothing, and ends with the run. */
  hasProgram: boolean
  shell?: KeptShell | undefined
  /** For the program of a `run` step, at any depth: the session that the whole run belongs to. */
  outer?: Session | undefined
  /** Its output is about to be captured as a secret, and cannot be masked yet. Nobody is shown it. */
  printsSecret?: boolean | undefined
}

interface SessionEvents {
  /** The program or a kept shell's command ended, a run paused or ended, or the person did something. */
  change: () => void
  /** A run's pause has cleared itself. */
  resume: () => void
  /** A run has begun to drive this terminal. `params` are from `describeGivenParams`. */
  run: (run: Run, params?: string) => void
  /** A kept shell has been given a command. */
  command: (command: string, end: Promise<Exit>) => void
  dispose: () => void
}

/** A program on a terminal that outlives a call. What its caller has read of it is in `reader` and `runReader`. */
export class Session extends Emitter<SessionEvents> {
  readonly label: string
  readonly params: string | undefined
  readonly confinement: Confinement | undefined
  readonly shell: KeptShell | undefined
  readonly outer: Session | undefined
  readonly hasProgram: boolean
  readonly printsSecret: boolean
  readonly reader: Reader
  readonly journal: Journal
  readonly markers: Markers
  readonly person: Person
  readonly openedAt = performance.now()
  readonly #inner = new WeakMap<Terminal, Session>()
  #id: string | undefined
  #origin: Origin
  #runReader: RunReader | undefined
  #innerRun: Run | undefined
  #killed: string | undefined
  #command: Promise<Exit> | undefined
  #commandExit: Exit | undefined

  constructor(
    readonly terminal: Terminal,
    info: SessionInfo,
    settings: Settings,
  ) {
    super()
    const { origin, shell, outer } = info
    this.label = info.label
    this.params = info.params
    this.confinement = info.confinement
    this.shell = shell
    this.outer = outer
    this.hasProgram = info.hasProgram
    this.printsSecret = info.printsSecret === true
    this.#origin = origin
    this.person = new Person(outer?.person)
    this.reader = new Reader(terminal, settings)
    this.journal = new Journal(terminal, origin)
    this.markers = new Markers()
    this.markers.watch(terminal)
    // The results of the whole run quote this terminal too.
    outer?.markers.watch(terminal)
    if (outer) outer.#inner.set(terminal, this)
    shell?.attach(terminal)
    terminal.on('input', (input) => {
      // Raw input is how we hand a kept shell its next command, which starts a new draft.
      if (input.kind === 'raw' && !input.byPerson) this.journal.restart(this.#origin)
      // A line typed at an idle kept shell runs as a command, whose exit code nobody tells us.
      else if (shell?.state === 'idle') this.#commandExit = undefined
    })
    terminal.on('exit', () => this.emit('change'))
    this.person.on('change', () => this.emit('change'))
    this.reader.on('seen', (cursor) => {
      this.person.markSeen(cursor?.news ?? [])
      if (!cursor || cursor.inputs === terminal.lastInput.count) this.person.typedUnseen = false
    })
  }

  /** Given when the caller first needs one, so that a short command never becomes a job. A run's programs share one. */
  get id(): string | undefined {
    return this.outer ? this.outer.id : this.#id
  }

  /** What `id` stands for just now: at a pause inside a `run` step that program, and otherwise this session. */
  get front(): Session {
    const terminal = this.liveRun?.terminal
    return (terminal && this.#inner.get(terminal)) ?? this
  }

  /** `front`, unless that program prints a secret. */
  get shown(): Session {
    return this.front.printsSecret ? this : this.front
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
    return this.#killed ?? this.terminal.failure
  }

  /** The end of the command that a kept shell is running. */
  get command(): Promise<Exit> | undefined {
    return this.#command
  }

  /** As far as the caller has been told, a kept shell is running a command. */
  get commandSeemsLive(): boolean {
    return this.#command !== undefined || (this.#commandExit !== undefined && this.exit !== this.reader.seen.exit)
  }

  /** For the latest run, also after its end. */
  get runReader(): RunReader | undefined {
    return this.#runReader
  }

  /** The latest run that has driven this terminal, be it the caller's or one that a `run` step started. */
  get run(): Run | undefined {
    return this.#runReader?.run ?? this.#innerRun
  }

  /** The caller's run, while it is going on or paused. */
  get liveRun(): Run | undefined {
    const run = this.#runReader?.run
    return run?.status === 'running' || run?.status === 'yielded' ? run : undefined
  }

  /** The present state, for a result that tells of it. */
  cursor(): Cursor {
    const { terminal, reader, person, exit } = this
    const news = [...reader.remarks, ...person.news]
    return { transcript: terminal.transcript.end, inputs: terminal.lastInput.count, exit, news }
  }

  /** What the terminal shows, as a reader may see it. */
  screen(): string {
    return this.markers.hideOnScreen(this.#maskSoFar(this.terminal.screen().masked), this.terminal.size.cols)
  }

  /** The cursor's line, as a reader may see it. */
  prompt(): string {
    return this.markers.hide(this.#maskSoFar(this.terminal.shown.mask(this.terminal.prompt())))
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
  follow(run: Run, recipe: Recipe, closesOn: Run['status'][], params?: string): void {
    this.#runReader = new RunReader(run, titleOf(recipe), closesOn, this)
    this.journal.follow(run, recipe)
    run.on('resuming', (resumption) => this.journal.noteResume(resumption))
    run.on('stop', () => this.emit('change'))
    run.on('resume', () => this.emit('resume'))
    this.emit('run', run, params)
  }

  /** Call when a `run` step has started `run`. */
  followInner(run: Run): void {
    const inner = run.terminal && this.#inner.get(run.terminal)
    if (!inner) return
    inner.#innerRun = run
    inner.emit('run', run)
  }

  /** Call before the caller types here, so that a run pauses first. */
  noteTyping(): void {
    const { runReader } = this.outer ?? this
    runReader?.noteTyping()
  }

  /** Runs the next command in a kept shell. */
  runCommand(shell: KeptShell, command: string, workdir?: string): void {
    const { argv, cwd } = this.#origin
    this.#origin = { argv: [...argv.slice(0, -1), command], command, cwd: workdir ?? cwd }
    this.#command = shell.run(command, { workdir })
    this.#commandExit = undefined
    this.reader.log.startAfresh()
    this.emit('command', command, this.#command)
    void this.#command.then((exit) => {
      this.#command = undefined
      this.#commandExit = exit
      this.journal.end(exit)
      this.emit('change')
    })
  }

  /** Ends the run and every process. With a `reason`, the caller did not ask for it and is told. */
  async kill(reason?: string): Promise<void> {
    if (!this.terminal.exit) this.#killed ??= reason ?? CLOSED_BY_CALLER
    if (!reason) this.reader.setNotices(false)
    await Promise.all([(this.liveRun ?? this.#innerRun)?.abort(this.#killed), this.terminal.close()])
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

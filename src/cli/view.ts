import { fstatSync } from 'node:fs'
import type { WriteStream } from 'node:tty'
import type { Recipe } from '../engine/recipe/types.js'
import { spellControls } from '../engine/recipe/wording.js'
import type { Run, StepRef } from '../engine/run/types.js'
import { attempt } from '../terminal/platform/index.js'
import type { Size, Terminal } from '../terminal/types.js'
import { followSize, Mirror, sizeOf } from './mirror.js'
import { PipedOutput } from './piped-output.js'

const ENTER_SECOND_SCREEN = '\x1b[?1049h\x1b[H'
const LEAVE_SECOND_SCREEN = '\x1b[?1049l'

/** Decides where a run is shown: live on a terminal, as plain text in a pipe or file, or nowhere. */
export class View {
  /** Somebody is at the keyboard, and sees what we write. */
  readonly attended: boolean
  /** The program's output is shown as it comes, in either form. */
  readonly showsOutput: boolean
  readonly #display: WriteStream | undefined
  readonly #live: boolean
  readonly #quiet: boolean
  readonly #tellsOutcomes: boolean
  readonly #stops: (() => void)[] = []
  /** Hosts' outcomes that are held back while the person types. */
  readonly #outcomes: string[] = []
  #terminal: Terminal | undefined
  #mirror: Mirror | undefined
  #piped: PipedOutput | undefined
  #status = ''
  #lent = false

  constructor(
    private readonly recipe: Recipe,
    /** With `resultOnly`, standard output is kept for the result. */
    { resultOnly, quiet }: { resultOnly: boolean; quiet?: boolean },
  ) {
    const output = resultOnly ? process.stderr : process.stdout
    this.#display = [output, process.stderr].find((stream) => stream.isTTY)
    this.#quiet = quiet === true
    // After `2>&1`, they would spoil a result that another program reads.
    this.#tellsOutcomes = !quiet && !(resultOnly && outputsAreJoined())
    this.#live = !quiet && output === this.#display
    this.showsOutput = this.#live || !(quiet || resultOnly)
    this.attended = this.#display !== undefined && process.stdin.isTTY === true
  }

  get size(): Size | undefined {
    return this.#display && sizeOf(this.#display)
  }

  /** Whether the person's screen holds this program's. */
  mirrors(terminal: Terminal): boolean {
    return this.#mirror !== undefined && terminal === this.#terminal
  }

  /** Shows the recipe's own program. Those of `run` steps would mingle, and may print what is yet to become a secret. */
  open(terminal: Terminal): void {
    this.#terminal = terminal
    if (this.#display) this.#stops.push(followSize(terminal, this.#display, this.recipe))
    if (this.#live && this.#display) this.#mirror = new Mirror(terminal, this.#display)
    else if (this.showsOutput) this.#piped = new PipedOutput(terminal)
  }

  /** Shows where the run is, what its steps say, and how each entry of a list ends. */
  follow(run: Run): void {
    // A recipe that only runs others has an empty terminal, whose mirror is there for the status.
    if (!this.#terminal && run.terminal && this.#display && !this.#quiet) {
      this.#mirror = new Mirror(run.terminal, this.#display)
    }
    const showStep = ({ id, line }: StepRef, progress = '') => {
      this.#status = `${this.recipe.name}: ${progress}step ${id}, line ${line}`
      if (!this.#lent) this.#mirror?.setStatus(this.#status)
    }
    if (run.step) showStep(run.step)
    run.on('step', showStep)
    run.on('say', (message) => this.#tell(message))
    run.on('outcome', (label, failure) => {
      if (this.#tellsOutcomes)
        this.#outcomes.push(`${label}: ${failure === undefined ? 'completed' : `failed: ${failure}`}`)
      if (!this.#lent) this.#tellOutcomes()
    })
    run.on('progress', ({ done, failed, total }) => {
      if (run.step) showStep(run.step, `${done} of ${total} done, ${failed > 0 ? `${failed} failed, ` : ''}`)
    })
  }

  /** Shows a program to the person while `action` runs, also in a run that is otherwise quiet. */
  async withMirror<Result>(
    terminal: Terminal,
    action: (mirror: Mirror, display: WriteStream) => Promise<Result>,
  ): Promise<Result> {
    const display = this.#display ?? process.stderr
    this.#lent = true
    this.#mirror?.setStatus('')
    // With `| tee`, each line would show twice. So the person works on the second screen, and the pipe catches up later.
    const piped = this.#piped?.mayReachTerminal ? this.#piped : undefined
    piped?.hold()
    if (piped) display.write(ENTER_SECOND_SCREEN)
    const own = this.mirrors(terminal) ? this.#mirror : undefined
    if (!own) this.#mirror?.endLine()
    const mirror = own ?? new Mirror(terminal, display)
    try {
      return await action(mirror, display)
    } finally {
      if (!own) mirror.close()
      if (piped) display.write(LEAVE_SECOND_SCREEN)
      piped?.goOn()
      this.#lent = false
      this.#tellOutcomes()
      if (!own) this.#mirror?.setStatus(this.#status)
    }
  }

  close(): void {
    this.#mirror?.close()
    this.#mirror = undefined
    this.#piped?.close()
    for (const stop of this.#stops.splice(0)) stop()
  }

  #tellOutcomes(): void {
    for (const outcome of this.#outcomes.splice(0)) this.#tell(spellControls(outcome))
  }

  #tell(lines: string): void {
    if (this.#mirror && process.stderr.isTTY) this.#mirror.tell(lines)
    else console.error(lines)
  }
}

/** Standard output and standard error go into one pipe or file. */
function outputsAreJoined(): boolean {
  const [output, error] = [1, 2].map((fd) => attempt(() => fstatSync(fd, { bigint: true })))
  // Windows numbers no pipes, and may refuse to describe a handle.
  if (!output || !error) return false
  return !process.stdout.isTTY && output.ino > 0 && output.ino === error.ino && output.dev === error.dev
}

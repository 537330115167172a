import type { WriteStream } from 'node:tty'
import type { Recipe } from '../engine/recipe/types.js'
import type { StepRef } from '../engine/run/types.js'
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
  readonly #stops: (() => void)[] = []
  #mirror: Mirror | undefined
  #piped: PipedOutput | undefined

  constructor(
    private readonly recipe: Recipe,
    /** With `resultOnly`, standard output is kept for the result. */
    { resultOnly, quiet }: { resultOnly: boolean; quiet?: boolean },
  ) {
    const output = resultOnly ? process.stderr : process.stdout
    this.#display = [output, process.stderr].find((stream) => stream.isTTY)
    this.#live = !quiet && output === this.#display
    this.showsOutput = this.#live || !(quiet || resultOnly)
    this.attended = this.#display !== undefined && process.stdin.isTTY === true
  }

  get size(): Size | undefined {
    return this.#display && sizeOf(this.#display)
  }

  /** Whether the person's screen holds the program's. */
  get mirrored(): boolean {
    return this.#mirror !== undefined
  }

  open(terminal: Terminal): void {
    if (this.#display) this.#stops.push(followSize(terminal, this.#display, this.recipe))
    if (this.#live && this.#display) this.#mirror = new Mirror(terminal, this.#display)
    else if (this.showsOutput) this.#piped = new PipedOutput(terminal)
  }

  showStep({ id, line }: StepRef): void {
    this.#mirror?.setStatus(`${this.recipe.name}: step ${id}, line ${line}`)
  }

  tell(lines: string): void {
    if (this.#mirror && process.stderr.isTTY) this.#mirror.tell(lines)
    else console.error(lines)
  }

  /** Shows the program to the person while `action` runs, also in a run that is otherwise quiet. */
  async withMirror<Result>(
    terminal: Terminal,
    action: (mirror: Mirror, display: WriteStream) => Promise<Result>,
  ): Promise<Result> {
    const display = this.#display ?? process.stderr
    // With `| tee`, each line would show twice. So the person works on the second screen, and the pipe catches up later.
    const piped = this.#piped?.mayReachTerminal ? this.#piped : undefined
    piped?.hold()
    if (piped) display.write(ENTER_SECOND_SCREEN)
    const mirror = this.#mirror ?? new Mirror(terminal, display)
    mirror.setStatus('')
    try {
      return await action(mirror, display)
    } finally {
      if (mirror !== this.#mirror) mirror.close()
      if (piped) display.write(LEAVE_SECOND_SCREEN)
      piped?.goOn()
    }
  }

  close(): void {
    this.#mirror?.close()
    this.#mirror = undefined
    this.#piped?.close()
    for (const stop of this.#stops.splice(0)) stop()
  }
}

import { sleep } from '../../terminal/clock.js'
import {
  anyAtWork,
  descendantsOf,
  foregroundGroupOf,
  HAS_PROCESS_GROUPS,
  signalProcess,
} from '../../terminal/platform/index.js'
import type { Terminal } from '../../terminal/types.js'

const STOPPING: readonly NodeJS.Signals[] = ['SIGTERM', 'SIGKILL', 'SIGHUP', 'SIGQUIT']

// A shell that never comes to rest, because a background job of its own is at work, is waited for only this long.
const LONGEST_REACTION_MS = 1000
const REACTION_POLL_MS = 10

/**
 * Signals a kept shell's command and spares the shell. They share a process group where there is no job control (on
 * pipes, in PowerShell) and while the shell does the work itself.
 */
export class Foreground {
  readonly #terminal: Terminal
  readonly #slowToStop: boolean
  /** The shell and whatever wraps it. */
  #own: ReadonlySet<number> | undefined
  #earlierJobs: ReadonlySet<number> = new Set()
  #idleGroup: number | undefined

  /** A `slowToStop` shell handles an interrupt on another thread, while its command goes on. */
  constructor(terminal: Terminal, slowToStop: boolean) {
    this.#terminal = terminal
    this.#slowToStop = slowToStop
  }

  /** Call whenever the shell is between commands. */
  noteIdle(): void {
    if (!HAS_PROCESS_GROUPS) return
    const processes = descendantsOf(this.#terminal.pid)
    this.#own ??= new Set(processes)
    this.#earlierJobs = new Set(processes.filter((pid) => !this.#own?.has(pid)))
    this.#idleGroup = foregroundGroupOf(this.#terminal.pid)
  }

  async signal(signal: NodeJS.Signals): Promise<void> {
    const interrupt = signal === 'SIGINT'
    if (
      !HAS_PROCESS_GROUPS ||
      (interrupt && !this.#slowToStop) ||
      foregroundGroupOf(this.#terminal.pid) !== this.#idleGroup
    ) {
      return this.#terminal.input({ kind: 'signal', signal })
    }
    if (this.#started().length > 0) {
      if (interrupt) await this.#interruptShell()
      for (const pid of this.#started()) signalProcess(pid, signal)
    } else if (interrupt) {
      // At a question of its own it does not stop until it has read something: Ctrl+C, or on pipes a line.
      if (!this.#terminal.tty) await this.#interruptShell()
      await this.#terminal.input({ kind: 'keys', keys: [this.#terminal.tty ? 'Ctrl+C' : 'Enter'] })
    } else if (STOPPING.includes(signal)) {
      // Only an interrupt stops the shell's own work without ending the shell.
      await this.signal('SIGINT')
    }
  }

  /** The shell must get the interrupt before its program does, or it would go on to the rest of the command. */
  async #interruptShell(): Promise<void> {
    const { clock } = this.#terminal
    const own = [...(this.#own ?? [])]
    const deadline = clock.now() + LONGEST_REACTION_MS
    for (const pid of own) signalProcess(pid, 'SIGINT')
    for (let idleLooks = 0; idleLooks < 3 && clock.now() < deadline; idleLooks = anyAtWork(own) ? 0 : idleLooks + 1) {
      await sleep(clock, REACTION_POLL_MS)
    }
  }

  #started(): number[] {
    return descendantsOf(this.#terminal.pid, this.#earlierJobs).filter((pid) => !this.#own?.has(pid))
  }
}

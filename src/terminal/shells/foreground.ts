import { childrenOf, HAS_PROC, idsIn, statOf } from '../process/proc.js'
import { signalProcess } from '../process/tree.js'
import type { Terminal } from '../types.js'

const STOPPING: readonly NodeJS.Signals[] = ['SIGTERM', 'SIGKILL', 'SIGHUP', 'SIGQUIT']

/**
 * Signals a kept shell's command and spares the shell. They share a process group where there is no job control (on
 * pipes, in PowerShell) and while the shell does the work itself.
 */
export class Foreground {
  readonly #terminal: Terminal
  /** The shell and whatever wraps it. */
  #own: ReadonlySet<number> | undefined
  #earlierJobs: ReadonlySet<number> = new Set()
  #idleGroup: number | undefined

  constructor(terminal: Terminal) {
    this.#terminal = terminal
  }

  /** Call whenever the shell is between commands. */
  noteIdle(): void {
    const processes = treeOf(this.#terminal.pid, new Set())
    this.#own ??= new Set(processes)
    this.#earlierJobs = new Set(processes.filter((pid) => !this.#own?.has(pid)))
    this.#idleGroup = this.#group()
  }

  async signal(signal: NodeJS.Signals): Promise<void> {
    if (!HAS_PROC || signal === 'SIGINT' || this.#group() !== this.#idleGroup) {
      return this.#terminal.input({ kind: 'signal', signal })
    }
    const started = treeOf(this.#terminal.pid, this.#earlierJobs).filter((pid) => !this.#own?.has(pid))
    for (const pid of started) signalProcess(pid, signal)
    // Only an interrupt stops the shell's own work without ending the shell.
    if (started.length === 0 && STOPPING.includes(signal)) await this.signal('SIGINT')
  }

  #group(): number | undefined {
    const { pid } = this.#terminal
    return pid === undefined ? undefined : statOf(pid)?.foregroundGroup
  }
}

function treeOf(pid: number | undefined, without: ReadonlySet<number>): number[] {
  if (pid === undefined || without.has(pid)) return []
  const children = idsIn(`${pid}/task`).flatMap((thread) => childrenOf(pid, thread))
  return [pid, ...children.flatMap((child) => treeOf(child, without))]
}

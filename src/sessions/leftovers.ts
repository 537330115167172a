import { randomUUID } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { HAS_PROC, idsIn } from '../terminal/process/proc.js'
import { ProcessTree } from '../terminal/process/tree.js'

const MARK = 'EXPECT_CALLER_ID'

/**
 * The daemons that one caller's commands started. They may outlive their terminal, as `ssh-agent` or a database must,
 * but not the caller. A mark in their environment finds them, so nothing has to be kept for each command.
 */
export class Leftovers {
  /** By sandbox mode. */
  readonly #marks = new Map<string, string>()

  mark(mode = ''): Record<string, string> {
    const mark = this.#marks.get(mode) ?? randomUUID()
    this.#marks.set(mode, mark)
    return { [MARK]: mark }
  }

  async end(ofMode: (mode: string) => boolean): Promise<void> {
    const entries = [...this.#marks].filter(([mode]) => ofMode(mode)).map(([, mark]) => `${MARK}=${mark}\0`)
    if (!HAS_PROC || entries.length === 0) return
    const marked = idsIn('').filter((pid) => {
      const environment = environmentOf(pid)
      return entries.some((entry) => environment.includes(entry))
    })
    const command = { name: '', path: '', args: [], cwd: '', env: {} }
    await Promise.all(marked.map((pid) => new ProcessTree(pid, command).end(() => true)))
  }
}

function environmentOf(pid: number): string {
  try {
    return readFileSync(`/proc/${pid}/environ`, 'latin1')
  } catch {
    return ''
  }
}

import { randomUUID } from 'node:crypto'
import { endMarked } from '../terminal/platform/index.js'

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
    await endMarked([...this.#marks].filter(([mode]) => ofMode(mode)).map(([, mark]) => `${MARK}=${mark}`))
  }
}

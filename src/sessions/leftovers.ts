import { endMarked, type Mark, newCallerMark } from '../terminal/platform/index.js'

/**
 * The daemons that one caller's commands started. They may outlive their terminal, as `ssh-agent` or a database must,
 * but not the caller. A mark that they inherit finds them, so nothing has to be kept for each command.
 */
export class Leftovers {
  /** By sandbox mode. */
  readonly #marks = new Map<string, Mark>()

  mark(mode = ''): Mark {
    const mark = this.#marks.get(mode) ?? newCallerMark()
    this.#marks.set(mode, mark)
    return mark
  }

  /** Spares those that a person may be using. */
  end(): Promise<void> {
    return endMarked([...this.#marks.values()])
  }

  /** Spares none: whoever can reach such a daemon would keep its access. */
  revoke(isTooWide: (mode: string) => boolean): Promise<void> {
    const marks = [...this.#marks].filter(([mode]) => isTooWide(mode)).map(([, mark]) => mark)
    return endMarked(marks, { force: true })
  }
}

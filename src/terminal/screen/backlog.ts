import type { Scan } from '../text/scanner.js'

interface Entry {
  raw: string
  /** A lower bound on the cells that it fills or scrolls away. */
  cells: number
}

/** Output that the screen has not been given yet. Emulating a flood costs more than reading it, so most is dropped. */
export class Backlog {
  #kept = ''
  #linear: Entry[] = []
  #linearCells = 0
  #chars = 0

  get chars(): number {
    return this.#chars
  }

  /** Linear output is dropped once `enoughCells` more of it have come, since by then it has scrolled off. */
  add({ raw, pieces, linear }: Omit<Scan, 'frameEnd'>, cols: number, enoughCells: number): void {
    this.#chars += raw.length
    if (!linear) {
      this.#kept += this.#takeLinear() + raw
      return
    }
    const only = pieces.length === 1 ? pieces[0] : undefined
    const cells = typeof only === 'string' ? only.length : (raw.split('\n').length - 1) * cols
    this.#linear.push({ raw, cells })
    this.#linearCells += cells
    if (this.#linearCells < 2 * enoughCells) return
    const firstKept = this.#linear.findIndex((entry) => {
      if (this.#linearCells - entry.cells < enoughCells) return true
      this.#linearCells -= entry.cells
      this.#chars -= entry.raw.length
      return false
    })
    this.#linear.splice(0, firstKept)
  }

  peek(): string {
    return this.#kept + this.#linear.map((entry) => entry.raw).join('')
  }

  take(): string {
    const raw = this.#kept + this.#takeLinear()
    this.#kept = ''
    this.#chars = 0
    return raw
  }

  #takeLinear(): string {
    const raw = this.#linear.map((entry) => entry.raw).join('')
    this.#linear = []
    this.#linearCells = 0
    return raw
  }
}

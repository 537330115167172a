import { hasQuery } from '../queries.js'
import type { Secrets } from '../secrets.js'
import type { Scan } from '../text/scanner.js'
import type { ScreenView, Size } from '../types.js'
import { Backlog } from './backlog.js'
import { createEmulator, type Emulator, SCROLLBACK_ROWS } from './emulator.js'
import { type Grid, readGrid } from './grid.js'
import { selectionOf } from './selection.js'

// Emulating this much blocks the event loop for only a few milliseconds.
const MOST_BACKLOG_CHARS = 128 * 1024

/** What a person would see. It is emulated only when somebody looks, or the program asks the terminal something. */
export class Screen {
  readonly #tty: boolean
  readonly #reply: (text: string) => void
  readonly #backlog = new Backlog()
  #size: Size
  #emulator: Emulator | undefined

  constructor(size: Size, tty: boolean, reply: (text: string) => void) {
    this.#size = size
    this.#tty = tty
    this.#reply = reply
  }

  write(scan: Scan): void {
    const { rows, cols } = this.#size
    this.#backlog.add(scan, cols, (rows + SCROLLBACK_ROWS) * cols)
    const due = this.#backlog.chars > MOST_BACKLOG_CHARS + 4 * rows * cols
    if (due || (!scan.linear && hasQuery(scan.raw))) this.#update()
  }

  resize(size: Size): void {
    this.#update().xterm.resize(size.cols, size.rows)
    this.#size = size
  }

  view(secrets: Secrets, cursorHidden: boolean): ScreenView {
    const { active } = this.#update().xterm.buffer
    const rows = Array.from({ length: active.length }, (_, index) => this.#row(index))
    const above = rows.slice(0, active.baseY).join('\n')
    const text = rows.slice(active.baseY).join('\n').trimEnd()
    let selection: string | undefined
    const size = this.#size
    return {
      text,
      masked: secrets.mask(`${above}\n${text}`, above.length + 1),
      get selection() {
        selection ??= selectionOf(active, size, cursorHidden)
        return selection
      },
    }
  }

  grid(cursorHidden: boolean): Grid {
    return readGrid(this.#update().xterm.buffer.active, this.#size, cursorHidden)
  }

  #row(index: number): string {
    return this.#emulator?.xterm.buffer.active.getLine(index)?.translateToString(true).trimEnd() ?? ''
  }

  #update(): Emulator {
    this.#emulator ??= createEmulator(this.#size, this.#tty, this.#reply)
    const raw = this.#backlog.take()
    if (raw) this.#emulator.write(raw)
    return this.#emulator
  }
}

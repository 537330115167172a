import { hasQuery } from '../queries.js'
import type { Modes } from '../text/modes.js'
import type { Scan } from '../text/scanner.js'
import type { ScreenView, Size } from '../types.js'
import { Backlog } from './backlog.js'
import { createEmulator, type Emulator, SCROLLBACK_ROWS } from './emulator.js'
import { type Grid, plainGrid, readGrid } from './grid.js'

// Emulating this much blocks the event loop for only a few milliseconds.
const MOST_BACKLOG_CHARS = 128 * 1024
const MOST_FRAME_CHARS = 1024 * 1024

/** What a person would see. It is emulated only when somebody looks, or the program asks the terminal something. */
export class Screen {
  readonly #tty: boolean
  readonly #reply: (text: string) => void
  readonly #backlog = new Backlog()
  readonly #modes: Modes
  /** An open synchronized update. It joins the backlog once it is whole. */
  #frame = ''
  #scrolled = 0
  #size: Size
  #emulator: Emulator | undefined

  constructor(size: Size, tty: boolean, modes: Modes, reply: (text: string) => void) {
    this.#modes = modes
    this.#size = size
    this.#tty = tty
    this.#reply = reply
  }

  write(scan: Scan): void {
    const { rows, cols } = this.#size
    const { raw, frameEnd } = scan
    const asks = !scan.linear && hasQuery(raw)
    const enoughCells = (rows + SCROLLBACK_ROWS) * cols
    if (!this.#frame && frameEnd === raw.length) this.#backlog.add(scan, cols, enoughCells)
    else {
      // A query is answered at once, also inside a frame.
      const end = asks || this.#frame.length > MOST_FRAME_CHARS ? raw.length : frameEnd
      if (end >= 0)
        this.#backlog.add({ raw: this.#frame + raw.slice(0, end), pieces: [], linear: false }, cols, enoughCells)
      this.#frame = end >= 0 ? raw.slice(end) : this.#frame + raw
    }
    if (asks || this.#backlog.chars > MOST_BACKLOG_CHARS + 4 * rows * cols) this.#update()
  }

  resize(size: Size): void {
    this.#update().xterm.resize(size.cols, size.rows)
    this.#size = size
  }

  view(mask: (text: string, from: number) => string): ScreenView {
    const { active } = this.#update().xterm.buffer
    const rows = Array.from({ length: active.length }, (_, index) => this.#row(index))
    const above = rows.slice(0, active.baseY).join('\n')
    const text = rows.slice(active.baseY).join('\n').trimEnd()
    return { text, masked: mask(`${above}\n${text}`, above.length + 1) }
  }

  xterm(): Emulator['xterm'] {
    return this.#update().xterm
  }

  grid(): Grid {
    const plain = this.#emulator || this.#frame ? undefined : plainGrid(this.#backlog.peek(), this.#size)
    return plain ?? readGrid(this.#update().xterm.buffer.active, this.#size, this.#modes, this.#scrolled)
  }

  #row(index: number): string {
    return this.#emulator?.xterm.buffer.active.getLine(index)?.translateToString(true).trimEnd() ?? ''
  }

  #update(): Emulator {
    if (!this.#emulator) {
      this.#emulator = createEmulator(this.#size, this.#tty, this.#reply, () => this.#modes.keyboardFlags)
      this.#emulator.xterm.onScroll(() => this.#scrolled++)
    }
    const raw = this.#backlog.take()
    // Raw bytes in this range are text, which xterm would obey as controls.
    if (raw) this.#emulator.write(raw.replace(/[\x80-\x9f]/g, '\ufffd'))
    return this.#emulator
  }
}

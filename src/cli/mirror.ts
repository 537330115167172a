import type { WriteStream } from 'node:tty'
import { type MaskedWriter, maskedWriter } from '../library/masked-writer.js'
import { drawScreen } from '../page/frame.js'
import { MAX_COLS, MAX_ROWS } from '../terminal/limits.js'
import { withoutQueries } from '../terminal/queries.js'
import type { Size, Terminal } from '../terminal/types.js'

const SECOND_SCREEN = '\x1b[?1049h'
export const CLEAR = '\x1b[H\x1b[2J'

const INDEX = '\x1bD'
const onBottomRow = (text: string) => `\x1b7\x1b[${MAX_ROWS};1H\x1b[0m\x1b[2K${text}\x1b8`
// Colours, the cursor, cursor keys and keypad, mouse, focus and paste reports, wrapping, and the scrolling region.
const RESET_MODES =
  '\x1b[0m\x1b[?25h\x1b[?1l\x1b>\x1b[?1000l\x1b[?1002l\x1b[?1003l\x1b[?1006l\x1b[?1004l\x1b[?2004l\x1b[?7h\x1b7\x1b[r\x1b8'
const RESET_KEYBOARD_PROTOCOLS = '\x1b[<u\x1b[>4m'
const LEAVE_FULL_SCREEN = '\x1b[?1049l'

/**
 * Restores a terminal whose mirror was never closed. Leaving the second screen restores a cursor, so one is saved
 * first.
 */
export const RESET_DISPLAY = `\x1b7${LEAVE_FULL_SCREEN}${RESET_MODES}${RESET_KEYBOARD_PROTOCOLS}\r\n`

/** The size of a person's terminal, where it reports a usable one. */
export function sizeOf({ isTTY, rows, columns }: WriteStream): Size | undefined {
  if (!isTTY || !(rows > 1 && columns > 1)) return undefined
  return { rows: Math.min(rows, MAX_ROWS), cols: Math.min(columns, MAX_COLS) }
}

/** Resizes the program's terminal with the person's, apart from what is `fixed`. Returns the function that stops it. */
export function followSize(terminal: Terminal, display: WriteStream, fixed: Partial<Size> = {}): () => void {
  const resize = () => {
    const size = sizeOf(display)
    if (size && !terminal.exit) terminal.resize({ rows: fixed.rows ?? size.rows, cols: fixed.cols ?? size.cols })
  }
  display.on('resize', resize)
  return () => display.off('resize', resize)
}

/** Shows a program on a person's terminal as it draws itself, with secrets masked, until `close`. */
export class Mirror {
  readonly #writer: MaskedWriter
  readonly #stopListening: () => void
  #status = ''
  #statusShown = false
  #midLine = false
  /** A terminal has only one saved cursor, so the status is not drawn while the program is using that. */
  #cursorSaved = false
  #keyboardChanged = false

  constructor(
    private readonly terminal: Terminal,
    private readonly display: WriteStream,
  ) {
    this.#writer = maskedWriter(
      terminal.secrets,
      (text) => this.#show(text),
      () => this.#drawStatus(),
    )
    this.#stopListening = terminal.shown.on('raw', (raw) => this.#writer.write(withoutQueries(raw)))
  }

  /** One line on the bottom row. It is erased before any output, so it never gets into what the program draws. */
  setStatus(status: string): void {
    this.#status = status
    this.#eraseStatus()
    this.#drawStatus()
  }

  /** Lines of our own. Over a full-screen program only `brief` is shown, on the bottom row. */
  tell(lines: string, brief = lines): void {
    this.#writer.flush()
    this.#eraseStatus()
    if (this.terminal.fullScreen) {
      this.display.write(onBottomRow(`\x1b[7m${this.#fit(brief)}`))
      return
    }
    this.endLine()
    this.display.write(`${lines}\n`)
    // The status comes back once nothing more follows.
    this.#writer.write('')
  }

  endLine(): void {
    if (this.#midLine) this.display.write('\n')
    this.#midLine = false
  }

  /** Shows the line that the program is at once more, after lines of our own. */
  repeatPrompt(): void {
    if (!this.terminal.fullScreen) this.#show(this.terminal.shown.mask(this.terminal.prompt()))
  }

  /** Shows what the program drew before the person came. It is masked already. */
  draw(screen: string): void {
    this.#show(screen)
  }

  /** Leaves the person's terminal in its usual modes, at the start of a line. */
  close(): void {
    this.#stopListening()
    this.#writer.end()
    this.setStatus('')
    const { fullScreen } = this.terminal
    this.display.write(
      (fullScreen ? LEAVE_FULL_SCREEN : '') +
        RESET_MODES +
        (this.#keyboardChanged ? RESET_KEYBOARD_PROTOCOLS : '') +
        (this.#midLine && !fullScreen ? '\n' : ''),
    )
  }

  #show(text: string): void {
    this.#eraseStatus()
    for (const [, save] of text.matchAll(/\x1b(?:(7|\[s)|8|\[u)/g)) this.#cursorSaved = save !== undefined
    this.#keyboardChanged ||= /\x1b\[>(?:\d+u|4;\dm)/.test(text)
    const visibleEnd = text.slice(-256).replace(/\x1b\[[0-?]*[@-~]|\x1b.|\r/g, '')
    if (visibleEnd) this.#midLine = !visibleEnd.endsWith('\n')
    // The person's terminal turns LF into CRLF, which would move the cursor of a program that meant only "down".
    this.display.write(text.replace(/(?<!\r)\n/g, INDEX))
  }

  #drawStatus(): void {
    if (!this.#status || this.#statusShown || this.#cursorSaved || this.terminal.fullScreen) return
    // Going down and up again scrolls if the cursor is on the bottom row.
    this.display.write(`${INDEX}\x1b[A${onBottomRow(`\x1b[2m${this.#fit(this.#status)}`)}`)
    this.#statusShown = true
  }

  #eraseStatus(): void {
    if (this.#statusShown) this.display.write(onBottomRow(''))
    this.#statusShown = false
  }

  #fit(text: string): string {
    // With wrapping off, wide characters cannot spill into another row.
    return `\x1b[?7l${text.replace(/\s+/g, ' ').slice(0, (sizeOf(this.display)?.cols ?? 80) - 1)}\x1b[?7h`
  }
}

/** Draws the screen for a person who has not been watching. A full-screen program takes over theirs. */
export function drawOnTerminal(...[terminal, markers]: Parameters<typeof drawScreen>): string {
  const drawing = drawScreen(terminal, markers)
  if (!terminal.fullScreen) return drawing
  return drawing.includes(SECOND_SCREEN) ? drawing.slice(drawing.indexOf(SECOND_SCREEN)) : CLEAR + drawing
}

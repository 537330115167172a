import { createRequire } from 'node:module'
import type * as Xterm from '@xterm/headless'
import { widthTable } from '../text/width.js'
import type { Size } from '../types.js'
import { answerColourQueries } from './palette.js'

/** Rows kept above the screen, so that a secret which begins there is still masked. */
export const SCROLLBACK_ROWS = 48

export interface Emulator {
  readonly xterm: Xterm.Terminal
  write(raw: string): void
}

// The public `write` is deferred, which would leave the screen stale and delay replies.
interface Internals {
  _core: { _writeBuffer: { writeSync(data: string): void } }
}

const CELL_PIXELS = { height: 16, width: 8 }

/** Loads xterm on first use, since most runs never look at a screen. */
export function createEmulator(
  size: Size,
  tty: boolean,
  reply: (text: string) => void,
  keyboardFlags: () => number,
): Emulator {
  const { Terminal } = createRequire(import.meta.url)('@xterm/headless') as typeof Xterm
  const xterm = new Terminal({
    ...size,
    scrollback: SCROLLBACK_ROWS,
    allowProposedApi: true,
    convertEol: !tty,
    logLevel: 'off',
    // Without these, xterm does not pass size reports on to a handler.
    windowOptions: {
      ...{ getWinState: true, getWinPosition: true, getWinSizePixels: true, getScreenSizePixels: true },
      ...{ getCellSizePixels: true, getWinSizeChars: true, getScreenSizeChars: true },
      ...{ getIconTitle: true, getWinTitle: true },
    },
  })
  xterm.unicode.register(widthTable())
  xterm.unicode.activeVersion = widthTable().version
  xterm.onData(reply)
  answerOtherQueries(xterm, keyboardFlags, (text) => {
    if (text) reply(text)
    return true
  })
  return { xterm, write: (raw) => (xterm as unknown as Internals)._core._writeBuffer.writeSync(raw) }
}

/** The queries that xterm leaves to its embedder. A program would hang on each. */
function answerOtherQueries(
  xterm: Xterm.Terminal,
  keyboardFlags: () => number,
  answer: (text: string) => boolean,
): void {
  const { parser } = xterm
  parser.registerCsiHandler({ prefix: '>', final: 'q' }, () => answer('\x1bP>|dsh-expect\x1b\\'))
  parser.registerCsiHandler({ prefix: '=', final: 'c' }, () => answer('\x1bP!|00000000\x1b\\'))
  parser.registerCsiHandler({ final: 't' }, ([what]) => answer(windowReport(Number(what), xterm)))
  parser.registerDcsHandler({ intermediates: '+', final: 'q' }, () => answer('\x1bP0+r\x1b\\'))
  parser.registerCsiHandler({ prefix: '?', final: 'u' }, () => answer(`\x1b[?${keyboardFlags()}u`))
  answerColourQueries(parser, answer)
  parser.registerOscHandler(52, (data) => answer(data.endsWith('?') ? '\x1b]52;c;\x1b\\' : ''))
}

// Titles are reported empty: a program's output could otherwise set one and have it typed back.
function windowReport(what: number, { rows, cols }: Size): string {
  const pixels = `${rows * CELL_PIXELS.height};${cols * CELL_PIXELS.width}`
  const reports: Record<number, string> = {
    11: '\x1b[1t',
    13: '\x1b[3;0;0t',
    14: `\x1b[4;${pixels}t`,
    15: `\x1b[5;${pixels}t`,
    16: `\x1b[6;${CELL_PIXELS.height};${CELL_PIXELS.width}t`,
    18: `\x1b[8;${rows};${cols}t`,
    19: `\x1b[9;${rows};${cols}t`,
    20: '\x1b]L\x1b\\',
    21: '\x1b]l\x1b\\',
  }
  return reports[what] ?? ''
}

import { createRequire } from 'node:module'
import type * as Xterm from '@xterm/headless'
import { messageOf } from '../errors.js'
import { CELL_PIXELS } from '../mouse.js'
import { attempt } from '../platform/index.js'
import { endOfSequence } from '../text/sequences.js'
import { widthTable } from '../text/width.js'
import type { Size } from '../types.js'
import { answerColourQueries } from './palette.js'
import { harden, writeNow } from './xterm-internals.js'

/** Rows kept above the screen, so that a secret which begins there is still masked. */
export const SCROLLBACK_ROWS = 48

export interface Emulator {
  readonly xterm: Xterm.Terminal
  write(raw: string): void
}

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
  harden(xterm)
  // Replies go out after a write, so that one which has to be repeated answers each query once.
  const replies: string[] = []
  xterm.onData((text) => replies.push(text))
  answerOtherQueries(xterm, keyboardFlags, (text) => {
    if (text) replies.push(text)
    return true
  })
  const write = (raw: string): void => {
    try {
      writeNow(xterm, raw)
    } catch (error) {
      process.emitWarning(`The screen was cleared after an error in its emulator: ${messageOf(error)}`)
      replies.length = 0
      redrawAroundErrors(xterm, raw)
    }
    for (const text of replies.splice(0)) reply(text)
  }
  return { xterm, write }
}

/** A fault in xterm must not cost the program its life. It is not known how far the write got, so it starts afresh. */
function redrawAroundErrors(xterm: Xterm.Terminal, raw: string): void {
  xterm.reset()
  for (const part of raw.split(/(?=\x1b)/)) {
    try {
      writeNow(xterm, part)
    } catch {
      // This is the sequence that failed. The text after it is still drawn.
      attempt(() => writeNow(xterm, part.slice(Math.max(1, endOfSequence(part, 0)))))
    }
  }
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

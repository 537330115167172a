import { SerializeAddon } from '@xterm/addon-serialize'
import type { Terminal as Xterm } from '@xterm/headless'
import { Markers } from '../sessions/markers.js'
import { SCROLLBACK_ROWS } from '../terminal/screen/emulator.js'
import type { Terminal } from '../terminal/types.js'

// Where a wrapped row ends in empty cells, the addon fills them with dashes and rubs those out. A secret that lay
// across the dashes would not be found.
const FORCED_WRAP = /(-+)\x1b\[1D\x1b\[1X(?:\x1b\[A\x1b\[\d+C\x1b\[(\d+)X\x1b\[\d+D\x1b\[B)?/g

/**
 * The escapes that draw a terminal's screen, with secrets masked. They are made from its cells, so nothing that the
 * program wrote reaches the browser but text and colour: no title, link, query or clipboard request.
 */
export function drawScreen(terminal: Terminal, markers = new Markers()): string {
  // Output that may hold an unknown secret can be masked only in plain text.
  if (terminal.shown.hidesScreen) return markers.hide(terminal.screen().masked).replaceAll('\n', '\r\n')
  const xterm = terminal.xterm()
  const addon = new SerializeAddon()
  addon.activate(xterm as never)
  const drawing = addon
    .serialize({ excludeModes: true })
    .replace(FORCED_WRAP, (_, dashes: string, empty = '0') => `${dashes.slice(0, -1 - Number(empty))}\r\n`)
    // Otherwise the alternate screen is cleared to the colour of whatever was drawn last.
    .replace('\x1b[?1049h', '\x1b[m$&')

  // The first line may begin with the end of a secret whose start has scrolled away.
  const doubtful = xterm.buffer.normal.baseY >= SCROLLBACK_ROWS ? Math.ceil(terminal.secrets.reach / xterm.cols) : 0
  const masked = terminal.secrets.maskSoFar(drawing, endOfFirst(doubtful * xterm.cols, drawing))
  // A recipe's helpers are left out, but not where that would move a full-screen program's rows.
  const shown = terminal.fullScreen
    ? markers.rename(masked, '')
    : markers.hide(masked.replaceAll('\r\n', '\n')).replaceAll('\n', '\r\n')

  const { applicationCursorKeysMode, applicationKeypadMode, bracketedPasteMode } = xterm.modes
  const modes = [
    applicationCursorKeysMode && '\x1b[?1h',
    applicationKeypadMode && '\x1b[?66h',
    bracketedPasteMode && '\x1b[?2004h',
    (terminal.exit || terminal.grid().cursor.hidden) && '\x1b[?25l',
  ]
  return shown + paintLastRows(xterm) + modes.filter(Boolean).join('')
}

/** Where the first `count` characters end, or the first line if that is shorter. Escapes do not count. */
function endOfFirst(count: number, drawing: string): number {
  const start = new RegExp(`^(?:(?:\\x1b\\[[\\d;:]*[A-Za-z])*[^\\x1b\\n]){0,${count}}\\n?`, 'u')
  return start.exec(drawing)?.[0].length ?? 0
}

/** The addon leaves out the empty rows at the end, though a full-screen program may have given them a colour. */
function paintLastRows({ buffer: { active }, rows }: Xterm): string {
  let painting = ''
  for (let row = rows; row > 0; row--) {
    const line = active.getLine(active.baseY + row - 1)
    const cell = line?.getCell(0)
    if (!cell || line?.translateToString(true)) break
    if (cell.isBgDefault()) continue
    const colour = cell.getBgColor()
    const code = cell.isBgRGB() ? `2;${colour >> 16};${(colour >> 8) & 255};${colour & 255}` : `5;${colour}`
    painting += `\x1b[${row}H\x1b[48;${code}m\x1b[K`
  }
  return painting && `\x1b7${painting}\x1b8`
}

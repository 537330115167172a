import type { Grid } from './grid.js'

// A multiplexer's status line lists its windows, with a star at the current one.
const WINDOW_LIST = /(?:^|\s)\d+(?::\S+\*|\*\$? \S)/

/** Whether the cursor is in a pane of tmux or the like, above its status line. */
export function isInPane({ rows, cursor, alternate }: Grid): boolean {
  const status = rows.at(-1)
  const isBar = status?.cells.every(({ inverse, bg }) => inverse || bg !== -1)
  return alternate && cursor.row < rows.length - 1 && !!isBar && WINDOW_LIST.test(status?.text ?? '')
}

import { selectedRow } from '../../dialogue/selection.js'
import type { Terminal } from '../../terminal/types.js'
import type { Match, Target } from './types.js'

/** The first screen or selection target that the screen satisfies now. */
export function searchScreen(terminal: Terminal, targets: readonly Target[]): Match | undefined {
  const { text } = terminal.screen()
  const { end } = terminal.transcript
  const selection = selectedRow(terminal)
  const screen = `${terminal.lastInput.count}\n${selection}\n${text}`
  for (const [index, target] of targets.entries()) {
    if (target.kind !== 'screen' && target.kind !== 'selection') continue
    const shown = target.kind === 'screen' ? text : selection
    // Rows lose their trailing blanks, and a prompt such as "Name: " is still on the screen.
    const found = target.finder.find(shown) ?? target.finder.find(shown.replace(/$/gm, ' '))
    if (target.gone === (found !== undefined)) continue
    if (screen !== target.matchedScreen) return { target, index, start: end, end, groups: found?.groups ?? {}, screen }
  }
  return undefined
}

import type { Terminal } from '../../terminal/types.js'
import type { Match, Target } from './types.js'

/** The first screen or selection target that the screen satisfies now. */
export function searchScreen(terminal: Terminal, targets: readonly Target[]): Match | undefined {
  const view = terminal.screen()
  const { end } = terminal.transcript
  for (const [index, target] of targets.entries()) {
    if (target.kind !== 'screen' && target.kind !== 'selection') continue
    const found = target.finder.find(target.kind === 'screen' ? view.text : view.selection) ?? findPadded(target)
    if (target.gone === (found !== undefined)) continue
    const screen = `${terminal.lastInput.count}\n${view.selection}\n${view.text}`
    if (screen !== target.matchedScreen) return { target, index, start: end, end, groups: found?.groups ?? {}, screen }
  }
  return undefined

  /** Rows lose their trailing blanks, and a prompt such as "Name: " is still on the screen. */
  function findPadded({ kind, finder }: Extract<Target, { gone: boolean }>) {
    return finder.find((kind === 'screen' ? view.text : view.selection).replace(/$/gm, ' '))
  }
}

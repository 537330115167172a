import type { Binding, Recipe } from '../engine/recipe/types.js'
import { startRun } from '../engine/run/start.js'
import type { Launcher, Run } from '../engine/run/types.js'
import { openTerminal } from '../terminal/open.js'
import type { Terminal } from '../terminal/types.js'

export interface StartOptions extends Omit<Launcher, 'open'> {
  params: ReadonlyMap<string, Binding>
  attended: boolean
  /** Called for the recipe's own program, before any output arrives. Not for those of its `run` steps. */
  onOpen?: (terminal: Terminal, nonce: string) => void
}

/** Runs a recipe's own program, with no host around it. */
export function startOwnProgram(recipe: Recipe, { params, attended, onOpen, ...base }: StartOptions): Promise<Run> {
  const open: Launcher['open'] = (launch, { secrets, nonce, inner }) => {
    const terminal = openTerminal(launch, { secrets })
    if (inner === undefined) onOpen?.(terminal, nonce)
    return terminal
  }
  return startRun(recipe, { params, attended, launcher: { ...base, open } })
}

import type { ShellChoice } from '../sessions/shells/choice.js'
import { UsageError } from '../terminal/errors.js'
import type { ShellsState } from './protocol.js'

/** Saves one of the listed shells, or with no `path` forgets the choice. The page cannot name any other program. */
export async function chooseShell(choice: ShellChoice, path: unknown): Promise<ShellsState> {
  if (path === undefined) choice.reset()
  else {
    const shell = (await choice.survey()).shells.find((each) => each.path === path)
    if (!shell) throw new UsageError('That is not one of the installed shells.')
    if (shell.inUse) choice.select(shell.path)
    // A name still holds when an update has moved the program.
    else choice.select(shell.name)
  }
  return choice.survey()
}

import { existsSync, mkdirSync, realpathSync, writeFileSync } from 'node:fs'
import { join, sep } from 'node:path'
import type { Call } from '../sessions/call.js'
import { messageOf, UsageError } from '../terminal/errors.js'

const NAME = /^[\p{L}\p{N}_][\p{L}\p{M}\p{N}_.-]{0,99}$/u
const EXTENSION = /\.(ya?ml|json)$/i

/** Writes `.dsh/recipes/NAME.yaml` in the workspace, and returns that path. */
export function saveRecipe(name: string, yaml: string, { sessions, sandboxMode }: Call): string {
  if (!NAME.test(name) || EXTENSION.test(name)) {
    throw new UsageError('save: expected a name of letters, digits, "-", "_" and ".", with no folder and no extension')
  }
  const refuse = (why: string) => new UsageError(`nothing was saved: ${why}`)
  if (sandboxMode === 'read-only') throw refuse("the sandbox's mode is read-only. Leave out save to get the draft.")
  const path = `.dsh/recipes/${name}`
  // A recipe under another extension would be hidden by the new one.
  const taken = ['yaml', 'yml', 'json'].find((extension) => existsSync(sessions.directory(`${path}.${extension}`)))
  if (taken) throw refuse(`${path}.${taken} already exists. Choose another name.`)
  try {
    // We write from outside the sandbox, so a link must not lead us where the agent's commands cannot go.
    if (sandboxMode === 'workspace-write' && leadsOutside(sessions.directory())) {
      throw new Error('.dsh/recipes leads outside the workspace')
    }
    mkdirSync(sessions.directory('.dsh/recipes'), { recursive: true })
    writeFileSync(sessions.directory(`${path}.yaml`), yaml, { flag: 'wx' })
  } catch (error) {
    throw refuse(messageOf(error))
  }
  return `${path}.yaml`
}

function leadsOutside(workspace: string): boolean {
  const deepest = ['.dsh/recipes', '.dsh'].map((folder) => join(workspace, folder)).find(existsSync) ?? workspace
  return !join(realpathSync(deepest), sep).startsWith(join(realpathSync(workspace), sep))
}

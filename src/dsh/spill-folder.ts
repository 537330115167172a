import { mkdirSync } from 'node:fs'
import { homedir } from 'node:os'
import { join } from 'node:path'
import type { Context } from '@deepseek-ai/cordis'

/** Bubblewrap gives each command a /tmp of its own, so a spill file there would be out of the agent's reach. */
export function makeSpillFolder(ctx: Context): string | undefined {
  const folder = join(process.env.DSH_HOME || join(homedir(), '.dsh'), 'dsh-expect', 'spill')
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 })
    return folder
  } catch (error) {
    ctx.logger.warn(error)
    return undefined
  }
}

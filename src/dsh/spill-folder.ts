import { mkdirSync } from 'node:fs'
import { readdir, rm, stat } from 'node:fs/promises'
import { join } from 'node:path'
import type { Context } from '@deepseek-ai/cordis'
import { ownFolder } from '../terminal/own-folder.js'

/** Several hosts may share the folder, so only age tells that a file is left from one that was killed. */
const STALE_MS = 7 * 24 * 3600_000

/** Bubblewrap gives each command a /tmp of its own, so a spill file there would be out of the agent's reach. */
export function makeSpillFolder(ctx: Context): string | undefined {
  try {
    const folder = join(ownFolder(), 'spill')
    mkdirSync(folder, { recursive: true, mode: 0o700 })
    removeStaleFiles(folder).catch((error) => ctx.logger.debug(error))
    return folder
  } catch (error) {
    ctx.logger.warn(error)
    return undefined
  }
}

async function removeStaleFiles(folder: string): Promise<void> {
  for (const name of await readdir(folder)) {
    const file = join(folder, name)
    if (Date.now() - (await stat(file)).mtimeMs > STALE_MS) await rm(file)
  }
}

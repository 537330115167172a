import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect } from 'vitest'
import { execute } from '../../support/installed.js'
import { GATE, recipeFor } from '../../tools/support.js'

export const PASSPHRASE = 'tr0ub4dor & 3 horses'

export const KEYGEN = 'ssh-keygen -t ed25519 -C deploy@shop -f deploy_key'

/** Prints in green, works until it is released, and then asks two questions. The recipe knows only the second. */
export const DEPLOY = recipeFor(
  `printf '\\033[32mBuilding\\033[0m\\n'; ${GATE}; read -p 'Ticket: ' ticket; read -p 'Region: ' region; echo "$ticket $region" > deployed`,
  { steps: [{ id: 'region', expect: 'Region:', send: 'eu' }] },
)

export async function expectKeyOpens(cwd) {
  const open = (passphrase) => execute('ssh-keygen', ['-y', '-P', passphrase, '-f', 'deploy_key'], { cwd })
  expect((await open(PASSPHRASE)).stdout).toBe(readFileSync(join(cwd, 'deploy_key.pub'), 'utf8'))
  await expect(open('')).rejects.toThrow('incorrect passphrase')
}

/** The paths of the files under a folder. */
export function filesIn(folder) {
  const entries = readdirSync(folder, { recursive: true, withFileTypes: true })
  return entries.filter((entry) => entry.isFile()).map((entry) => join(entry.parentPath, entry.name))
}

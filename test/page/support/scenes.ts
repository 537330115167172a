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

export const WIZARD = {
  cmd: 'read -p "Shop name: "; read -sp "Password: "; echo; whiptail --menu Size 12 40 2 small 1G large 8G',
  answers: [
    { question: 'Shop name', answer: 'acme' },
    { question: 'Password', answer: 'hunter2' },
    { question: 'Size', answer: 'large' },
  ],
}

/** Restarts each of `hosts`. One that ends in 07 cannot be reached, and one that ends in 13 asks something else first. */
export const FLEET = JSON.stringify({
  params: { hosts: { type: 'list' } },
  steps: [
    {
      id: 'restart',
      for_each: 'hosts',
      parallel: 4,
      on_fail: 'continue',
      run: {
        spawn: [
          'bash',
          '-c',
          'case $0 in *07) echo no route to $0; exit 255;; *13) read -p "Trust its key? ";; esac; read -p "Restart? "',
          '${{ item }}',
        ],
        steps: [{ expect: 'Restart?', send: 'y' }],
      },
    },
  ],
})

export const hostsUpTo = (count) =>
  Array.from({ length: count }, (_, index) => `app-prod-${String(index + 1).padStart(2, '0')}`)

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

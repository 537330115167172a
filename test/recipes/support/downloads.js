import { join } from 'node:path'
import { cachedFolder } from '../../support/cache.js'
import { condaPrefix } from '../../support/conda.js'

export const CREATE_VITE = '9.4.1'

export const condaPython = (version) => join(condaPrefix(`python=${version}`), 'bin', 'python3')

/** A `node_modules` that holds create-vite, so that `npm exec` needs no registry. */
export function createViteModules() {
  const install = (folder) => ['npm', 'install', '--prefix', folder, `create-vite@${CREATE_VITE}`]
  return join(cachedFolder(`npm/create-vite-${CREATE_VITE}`, install), 'node_modules')
}

import { delimiter, join } from 'node:path'
import { cachedFolder } from '../../support/cache.js'
import { condaPrefix } from '../../support/conda.js'

const PACKAGES = ['@anthropic-ai/claude-code@2.1.358', '@openai/codex@0.177.3', '@google/gemini-cli@0.72.0']

/** Installs the three clients once, and returns a `PATH` that has them and the Node 22 that they need. */
export function installClients() {
  const PATH = [join(condaPrefix('nodejs=22', 'pnpm=10'), 'bin'), process.env.PATH].join(delimiter)
  const name = `clients-${PACKAGES.map((each) => each.split('@').at(-1)).join('-')}`
  const install = (folder) => ['npm', 'install', '--prefix', folder, '--no-audit', '--no-fund', ...PACKAGES]
  const folder = cachedFolder(name, install, { ...process.env, PATH })
  return [join(folder, 'node_modules', '.bin'), PATH].join(delimiter)
}

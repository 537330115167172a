import { delimiter, join } from 'node:path'
import { cachedFolder } from '../../support/cache.js'
import { condaPrefix } from '../../support/conda.js'

const PACKAGES = {
  claude: '@anthropic-ai/claude-code@2.1.358',
  codex: '@openai/codex@0.177.3',
  gemini: '@google/gemini-cli@0.72.0',
  opencode: 'opencode-ai@1.19.5',
}

/** Installs a client once, and returns a `PATH` that has it and the Node 22 that it needs. */
export function installClient(name) {
  const PATH = [join(condaPrefix('nodejs=22', 'pnpm=10'), 'bin'), process.env.PATH].join(delimiter)
  const install = (folder) => ['npm', 'install', '--prefix', folder, '--no-audit', '--no-fund', PACKAGES[name]]
  const folder = cachedFolder(`npm/${PACKAGES[name].replace('/', '-')}`, install, { ...process.env, PATH })
  return [join(folder, 'node_modules', '.bin'), PATH].join(delimiter)
}

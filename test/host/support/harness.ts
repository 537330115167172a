import { createHash } from 'node:crypto'
import { readdirSync, readFileSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { cachedFolder } from '../../support/cache.js'
import { condaPrefix } from '../../support/conda.js'

const MANIFESTS = fileURLToPath(new URL('harness', import.meta.url))

/** Installs the real harness once. It needs Node 22 and pnpm, which the returned `PATH` has first. */
export function installHarness() {
  const PATH = [join(condaPrefix('nodejs=22', 'pnpm=10'), 'bin'), process.env.PATH].join(delimiter)
  const manifests = readdirSync(MANIFESTS).map((file) => readFileSync(join(MANIFESTS, file)))
  const version = createHash('sha256').update(Buffer.concat(manifests)).digest('hex').slice(0, 8)
  // npm's resolver never finishes the harness's tree of peers.
  const install = (folder) => ['sh', '-c', 'cp -R "$1" "$2" && cd "$2" && pnpm install', 'sh', MANIFESTS, folder]
  const folder = cachedFolder(`harness-${version}`, install, { ...process.env, PATH })
  return { folder, dsh: join(folder, 'node_modules', '.bin', 'dsh'), PATH }
}

/** The harness itself uses 11. */
export const PNPM_VERSIONS = { 10: '10.34.11', 11: '11.29.2', 12: '12.31.0' }

/** A folder for `PATH` that has this major version of pnpm. */
export function installPnpm(major, PATH) {
  const spec = `pnpm@${PNPM_VERSIONS[major]}`
  const install = (folder) => ['npm', 'install', '--prefix', folder, '--no-audit', '--no-fund', spec]
  return join(cachedFolder(`npm/${spec}`, install, { ...process.env, PATH }), 'node_modules', '.bin')
}

import { execFileSync } from 'node:child_process'
import { existsSync, mkdirSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { withCertificates } from './certificates.js'

export const ROOT = fileURLToPath(new URL('../..', import.meta.url))

// A sandbox has a /tmp of its own, in which programs from a checkout under /tmp would be missing.
const CACHE = ROOT.startsWith('/tmp/') ? `/var/tmp/dsh-expect-cache-${process.getuid()}` : join(ROOT, '.cache')

// The marker is written last, so a folder left by an interrupted install is made again.
const ONCE = 'dir=$1; shift; [ -e "$dir.ready" ] || { rm -rf "$dir" && "$@" && touch "$dir.ready"; }'

/** Returns the cache's folder `name`, filled once by the argv that `commandFor(folder)` gives. Parallel callers wait for the first. */
export function cachedFolder(name, commandFor, env = process.env) {
  const folder = join(CACHE, name)
  if (existsSync(`${folder}.ready`)) return folder
  mkdirSync(dirname(folder), { recursive: true })
  const argv = [`${folder}.lock`, 'sh', '-c', ONCE, 'sh', folder, ...commandFor(folder)]
  execFileSync('flock', argv, { env: withCertificates(env), encoding: 'utf8', stdio: 'pipe', maxBuffer: Infinity })
  return folder
}

import { join } from 'node:path'
import { ROOT } from '../test/support/cache.js'
import { releaseFolder } from './release.mjs'

export const US = 'dsh-expect'
export const RELEASE = 'first release'
export const TCL = 'Tcl Expect'
export const PEXPECT = 'tuned pexpect'
export const BARE = 'bare node-pty'
export const PEERS = [TCL, PEXPECT, BARE]
export const CONTENDERS = [US, RELEASE, ...PEERS]

export const BUILD_NUMBER = '8421'

/** Every benchmarked program ends with this, and every contender must report the number. */
export const REPORT_BUILD = `echo "build ${BUILD_NUMBER} is live"`

export const DRIVERS = {
  [TCL]: ['expect', 'bench/drivers/expect.tcl'],
  // Debian's own Python, which is the one that sees python3-pexpect.
  [PEXPECT]: ['/usr/bin/python3', 'bench/drivers/with_pexpect.py'],
  [BARE]: [process.execPath, 'bench/drivers/node-pty.mjs'],
}

/** The argv that runs one of bench/recipes with the command of the checkout at `root`. */
export function runRecipe(work, params, { root = ROOT, node = process.execPath } = {}) {
  return [node, join(root, 'dist/cli.cjs'), 'run', `bench/recipes/${work}.yaml`, ...params, '--json']
}

/** Each contender, set to do the `work` of one of bench/recipes on a shell command. */
export function everyone(work, command, { failures = [], node = process.execPath } = {}) {
  const params = [`command=${command}`, ...failures.map((failure) => `failures=${failure}`)]
  const drivers = { ...DRIVERS, [BARE]: DRIVERS[BARE].with(0, node) }
  const all = [
    [US, runRecipe(work, params, { node })],
    [RELEASE, runRecipe(work, params, { node, root: releaseFolder() })],
    ...PEERS.map((name) => [name, [...drivers[name], work, command, ...failures]]),
  ]
  return Object.fromEntries(all.map(([name, argv]) => [name, { argv, builds: 1 }]))
}

/** The contenders that can serve many terminals from one Node process. */
export function inProcess(work, command = '') {
  const through = (tools) => ({ argv: [process.execPath, 'bench/drivers/terminals.mjs', tools, work, command] })
  return { [US]: through(ROOT), [RELEASE]: through(releaseFolder()), [BARE]: through('node-pty') }
}

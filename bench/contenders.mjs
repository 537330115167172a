export const US = 'dsh-expect'
export const TCL = 'Tcl Expect'
export const PEXPECT = 'tuned pexpect'
export const BARE = 'bare node-pty'
const PEERS = [TCL, PEXPECT, BARE]
export const CONTENDERS = [US, ...PEERS]

export const BUILD_NUMBER = '8421'

/** Every benchmarked program ends with this, and every contender must report the number. */
export const REPORT_BUILD = `echo "build ${BUILD_NUMBER} is live"`

export const DRIVERS = {
  [TCL]: ['expect', 'bench/drivers/expect.tcl'],
  // Debian's own Python, which is the one that sees python3-pexpect.
  [PEXPECT]: ['/usr/bin/python3', 'bench/drivers/with_pexpect.py'],
  [BARE]: [process.execPath, 'bench/drivers/node-pty.mjs'],
}

export const COMMAND = 'dist/cli.cjs'

/** The argv that runs one of bench/recipes. */
export function runRecipe(work, params, node = process.execPath) {
  return [node, COMMAND, 'run', `bench/recipes/${work}.yaml`, ...params, '--json']
}

/** Each contender, set to do the `work` of one of bench/recipes on a shell command. */
export function everyone(work, command, { failures = [], node = process.execPath } = {}) {
  const params = [`command=${command}`, ...failures.map((failure) => `failures=${failure}`)]
  const drivers = { ...DRIVERS, [BARE]: DRIVERS[BARE].with(0, node) }
  const all = [
    [US, runRecipe(work, params, node)],
    ...PEERS.map((name) => [name, [...drivers[name], work, command, ...failures]]),
  ]
  return Object.fromEntries(all.map(([name, argv]) => [name, { argv, builds: 1 }]))
}

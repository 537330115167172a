export const US = 'dsh-expect'
export const TCL = 'Tcl Expect'
export const TUNED = 'pexpect, tuned'
export const DEFAULTS = 'pexpect, defaults'
export const BARE = 'bare node-pty'
export const CONTENDERS = [US, TCL, TUNED, DEFAULTS, BARE]

const RELEASE = '8421'

/** Every benchmarked program ends with this, and every contender must report the number. */
export const REPORT_RELEASE = `echo "release ${RELEASE} is live"`

// Debian's own Python, which is the one that sees python3-pexpect.
const PEXPECT = ['/usr/bin/python3', 'bench/drivers/with_pexpect.py']

export const DRIVERS = {
  [TCL]: ['expect', 'bench/drivers/expect.tcl'],
  [TUNED]: [...PEXPECT, 'tuned'],
  [DEFAULTS]: [...PEXPECT, 'defaults'],
  [BARE]: [process.execPath, 'bench/drivers/node-pty.mjs'],
}

/** Each contender, set to do the `work` of one of bench/recipes on a shell command. */
export function everyone(work, command, failures = []) {
  const params = [`command=${command}`, ...failures.map((failure) => `failures=${failure}`)]
  const ours = [process.execPath, 'dist/cli.cjs', 'run', `bench/recipes/${work}.yaml`, ...params, '--json']
  const peers = Object.entries(DRIVERS).map(([name, driver]) => [name, [...driver, work, command, ...failures]])
  return Object.fromEntries([[US, ours], ...peers].map(([name, argv]) => [name, { argv, release: RELEASE }]))
}

/** The two contenders that can serve many terminals from one Node process. */
export function inProcess(work, command = '') {
  const argv = (through) => [process.execPath, 'bench/drivers/terminals.mjs', through, work, command]
  return { [US]: { argv: argv('tools') }, [BARE]: { argv: argv('node-pty') } }
}

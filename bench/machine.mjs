import { execFileSync } from 'node:child_process'
import { cpus, machine, totalmem, type } from 'node:os'
import { formatCount } from './format.mjs'
import { TUISTORY_VERSION } from './speed/send.mjs'

export function reportMachine() {
  const printed = (program, ...args) => execFileSync(program, args, { encoding: 'utf8' }).trim()
  const versions = [
    `Node ${process.versions.node}`,
    `Tcl Expect ${printed('expect', '-c', 'puts [exp_version]')}`,
    `pexpect ${printed('/usr/bin/python3', '-c', 'import pexpect; print(pexpect.__version__)')}`,
    printed('tmux', '-V'),
    `tuistory ${TUISTORY_VERSION}`,
  ]
  const hardware = `${cpus().length} cores of ${cpus()[0].model}, ${formatCount(totalmem() / 2 ** 30)} GiB`
  return `${type()} ${machine()}, ${hardware}. ${versions.join(', ')}.`
}

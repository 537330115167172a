import { join } from 'node:path'
import { condaPrefix } from '../../test/support/conda.js'
import { DRIVERS, everyone, inProcess, PEXPECT, RELEASE, REPORT_BUILD, TCL } from '../contenders.mjs'
import { compare } from '../measure.mjs'
import { against, noWorse } from '../targets.mjs'

/** The first Node with a compile cache. */
export const node22 = () => join(condaPrefix('nodejs=22'), 'bin', 'node')

export function start({ repeats }) {
  function oneStep(node) {
    const contenders = everyone('find', REPORT_BUILD, { node })
    // This round fills the compile caches, as a user's first run does.
    compare(contenders, 1)
    return compare(contenders, repeats(15))
  }
  const [here, onNode22] = [process.execPath, node22()].map(oneStep)
  return [
    { work: 'a one-step recipe', figures: here, targets: [noWorse(here)] },
    { work: 'a one-step recipe on Node 22', figures: onNode22, targets: [against(RELEASE, 1.15, onNode22)] },
  ]
}

export function exec({ repeats }) {
  const commands = { '`true`': 'true', 'a command that prompts': 'printf "continue? "; read -r _' }
  return Object.entries(commands).map(([label, command]) => {
    const peers = [TCL, PEXPECT].map((name) => [name, { argv: [...DRIVERS[name], 'spawn', command] }])
    const figures = compare({ ...inProcess('spawn', command), ...Object.fromEntries(peers) }, repeats(3))
    return { work: `\`exec_command\` of ${label}`, figures, targets: [noWorse(figures)] }
  })
}

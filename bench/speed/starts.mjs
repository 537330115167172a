import { join } from 'node:path'
import { condaPrefix } from '../../test/support/conda.js'
import { BARE, everyone, REPORT_BUILD } from '../contenders.mjs'
import { compare } from '../measure.mjs'
import { against } from '../targets.mjs'

/** The first Node with a compile cache. */
const node22 = () => join(condaPrefix('nodejs=22'), 'bin', 'node')

export function start({ repeats }) {
  function oneStep(node) {
    const contenders = everyone('find', REPORT_BUILD, { node })
    // This round fills the compile caches, as a user's first run does.
    compare(contenders, 1)
    return compare(contenders, repeats(15))
  }
  const [here, onNode22] = [process.execPath, node22()].map(oneStep)
  return [
    { work: 'a one-step recipe', figures: here, targets: [against(BARE, 2.7, here)], charted: true },
    { work: 'a one-step recipe on Node 22', figures: onNode22 },
  ]
}

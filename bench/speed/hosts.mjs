import { DRIVERS, runRecipe, TCL, US } from '../contenders.mjs'
import { compare } from '../measure.mjs'
import { askTimes } from './prompts.mjs'

/** A host spends its time on the network. Real SSH servers on this machine would measure its processors instead. */
const HOST = askTimes(3, 'sleep 0.5; ')

export function hosts({ sized }) {
  const count = sized(200)
  const names = Array.from({ length: count }, (_, index) => `hosts=host-${index}`)
  const fiftyAtATime = ['sh', '-c', `seq ${count} | xargs -P 50 -I HOST "$@"`, 'sh']
  const contenders = {
    [US]: { argv: runRecipe('fleet', [`command=${HOST}`, ...names]), builds: count, weigh: true },
    [TCL]: { argv: [...fiftyAtATime, ...DRIVERS[TCL], 'answer', HOST], builds: count },
  }
  return [{ work: `${count} hosts, 50 at a time`, figures: compare(contenders, 1) }]
}

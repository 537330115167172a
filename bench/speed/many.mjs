import { DRIVERS, inProcess, runRecipe, TCL, US } from '../contenders.mjs'
import { formatCount, formatFigure, formatSeconds } from '../format.mjs'
import { compare } from '../measure.mjs'
import { atMost, noWorse } from '../targets.mjs'
import { printLog } from './logs.mjs'
import { askTimes } from './prompts.mjs'

/** A host spends its time on the network. Real SSH servers on this machine would measure its processors instead. */
const HOST = askTimes(3, 'sleep 0.5; ')
const GIVE_UP_SECONDS = 60

export function hosts({ repeats, sized }) {
  const count = sized(200)
  const ours = (length) => {
    const names = Array.from({ length }, (_, index) => `hosts=host-${index}`)
    return { argv: runRecipe('fleet', [`command=${HOST}`, ...names]), builds: length, weigh: true }
  }
  const fiftyAtATime = ['sh', '-c', `seq ${count} | xargs -P 50 -I HOST "$@"`, 'sh']
  const tcl = { argv: [...fiftyAtATime, ...DRIVERS[TCL], 'answer', HOST], builds: count, slow: GIVE_UP_SECONDS }
  const { one, ...figures } = compare({ one: ours(1), [US]: ours(count), [TCL]: tcl }, repeats(2))
  const { seconds, megabytes } = figures[US]
  const targets = [
    atMost(4.5, seconds / one.seconds, `the ${formatSeconds(one.seconds)} of one host`),
    { measured: `${formatCount(megabytes)} MB`, goal: 'under 300 MB', met: megabytes < 300 },
  ]
  return [{ work: `${count} hosts, 50 at a time`, figures, targets }]
}

export function flood(setting) {
  const figures = compare(inProcess('flood', `while ${printLog(setting)}; do :; done`), setting.repeats(2))
  const { seconds, answerSeconds } = figures[US]
  const measured = `${formatSeconds(seconds)}; the others answer in ${formatSeconds(answerSeconds)}`
  const targets = [{ measured, goal: 'under 20 ms', met: seconds < 0.02 }, noWorse(figures)]
  return [{ work: '64 terminals, one flooding: event-loop delay, p99', figures, targets }]
}

export function idle() {
  const figures = compare(inProcess('idle'), 1)
  const target = { measured: formatFigure(figures[US]), goal: 'under 1%', met: figures[US].load < 0.01 }
  return [{ work: '64 idle terminals: share of a core', figures, targets: [target] }]
}

import { existsSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { everyone, PEXPECT, RELEASE, REPORT_BUILD, US } from '../contenders.mjs'
import { formatCount, formatRatio, formatSeconds } from '../format.mjs'
import { compare } from '../measure.mjs'
import { against, atMost, noWorse } from '../targets.mjs'

const LOG_BYTES = 34e6
const GIVE_UP_SECONDS = 10

const FAILURES = [
  ...['FATAL', 'PANIC', 'Traceback', 'denied', 'refused'].map((word) => `${word}: (.+)`),
  ...['token', 'lease', 'certificate', 'session', 'licence'].map((thing) => `${thing} \\S+ has expired`),
  ...['Overwrite', 'Replace', 'Retry', 'Abort', 'Ignore'].map((verb) => `${verb} .*\\? \\[y/N\\]`),
  ...['[Pp]assword:', '--More--', 'exit status [1-9]', 'No space left', 'error E\\d{4}'],
]

/** A command that prints a coloured log, its entries joined by `separator`. */
export function printLog({ folder, sized }, separator = '\n') {
  const file = join(folder, `log-${separator.charCodeAt(0)}`)
  if (!existsSync(file)) {
    const entry = (n) =>
      `\x1b[2m12:${n % 60}\x1b[0m \x1b[32mINFO\x1b[0m compiled \x1b[1msrc/module-${n}.ts\x1b[0m in ${n % 997} ms`
    let log = ''
    for (let n = 0; log.length < sized(LOG_BYTES); n++) log += entry(n) + separator
    writeFileSync(file, log)
  }
  return `cat '${file}'`
}

export function log(setting) {
  const figures = compare(everyone('find', `${printLog(setting)}; ${REPORT_BUILD}`), setting.repeats(5))
  const work = `a regex after ${setting.sized(LOG_BYTES) / 1e6} MB of coloured log`
  return [{ work, figures, targets: [against(PEXPECT, 1.25, figures)], headline: true }]
}

export function scale(setting) {
  const kinds = [
    ['that log, five times as long', 'find', printLog(setting)],
    ['the same as one line', 'find', printLog(setting, ' ')],
    ['the same with 20 handlers', 'guard', printLog(setting), FAILURES],
  ]
  return kinds.map(([work, recipe, print, failures]) => {
    const times = (count) => everyone(recipe, [...Array(count).fill(print), REPORT_BUILD].join('; '), { failures })
    const contenders = {
      short: { ...times(1)[US], weigh: true },
      [US]: { ...times(5)[US], weigh: true },
      [RELEASE]: times(5)[RELEASE],
      [PEXPECT]: { ...times(5)[PEXPECT], slow: GIVE_UP_SECONDS },
    }
    const { short, ...figures } = compare(contenders, 1)
    const { seconds, megabytes } = figures[US]
    const growth = megabytes / short.megabytes
    const memory = {
      measured: `${formatCount(megabytes)} MB, ${formatRatio(growth)} that of a fifth`,
      goal: 'under 200 MB and 1.3×',
      met: growth < 1.3 && megabytes < 200,
    }
    const time = atMost(6, seconds / short.seconds, `the ${formatSeconds(short.seconds)} of a fifth`)
    return { work, figures, targets: [time, memory, noWorse(figures)] }
  })
}

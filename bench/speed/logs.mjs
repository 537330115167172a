import { existsSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { everyone, PEXPECT, REPORT_BUILD, US } from '../contenders.mjs'
import { compare } from '../measure.mjs'
import { against } from '../targets.mjs'

const LOG_BYTES = 34e6

const FAILURES = [
  ...['FATAL', 'PANIC', 'Traceback', 'denied', 'refused'].map((word) => `${word}: (.+)`),
  ...['token', 'lease', 'certificate', 'session', 'licence'].map((thing) => `${thing} \\S+ has expired`),
  ...['Overwrite', 'Replace', 'Retry', 'Abort', 'Ignore'].map((verb) => `${verb} .*\\? \\[y/N\\]`),
  ...['[Pp]assword:', '--More--', 'exit status [1-9]', 'No space left', 'error E\\d{4}'],
]

/** A command that prints a coloured log. */
function printLog({ folder, sized }) {
  const file = join(folder, 'log')
  if (!existsSync(file)) {
    const entry = (n) =>
      `\x1b[2m12:${n % 60}\x1b[0m \x1b[32mINFO\x1b[0m compiled \x1b[1msrc/module-${n}.ts\x1b[0m in ${n % 997} ms`
    let log = ''
    for (let n = 0; log.length < sized(LOG_BYTES); n++) log += `${entry(n)}\n`
    writeFileSync(file, log)
  }
  return `cat '${file}'`
}

export function log(setting) {
  const figures = compare(everyone('find', `${printLog(setting)}; ${REPORT_BUILD}`), setting.repeats(7))
  const work = `a regex after ${setting.sized(LOG_BYTES) / 1e6} MB of coloured log`
  return [{ work, figures, targets: [against(PEXPECT, 1.1, figures)], charted: true }]
}

export function handlers(setting) {
  const command = [...Array(5).fill(printLog(setting)), REPORT_BUILD].join('; ')
  const all = everyone('guard', command, { failures: FAILURES })
  const figures = compare({ [US]: { ...all[US], weigh: true }, [PEXPECT]: { ...all[PEXPECT], weigh: true } }, 1)
  return [{ work: `five times that log, with ${FAILURES.length} handlers`, figures }]
}

// A row returns lines: the `work`, each contender's figure, our `result` and its `target`, and whether that is `met`.
import { existsSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { BARE, DEFAULTS, DRIVERS, everyone, inProcess, REPORT_RELEASE, TCL, TUNED, US } from './contenders.mjs'
import { formatCount, formatFigure, formatRatio, formatSeconds } from './format.mjs'
import { compare } from './measure.mjs'

const LOG_BYTES = 34e6
const GIVE_UP_SECONDS = 15

const FAILURES = [
  ...['FATAL', 'PANIC', 'Traceback', 'denied', 'refused'].map((word) => `${word}: (.+)`),
  ...['token', 'lease', 'certificate', 'session', 'licence'].map((thing) => `${thing} \\S+ has expired`),
  ...['Overwrite', 'Replace', 'Retry', 'Abort', 'Ignore'].map((verb) => `${verb} .*\\? \\[y/N\\]`),
  ...['[Pp]assword:', '--More--', 'exit status [1-9]', 'No space left', 'error E\\d{4}'],
]

const askTimes = (count) =>
  `i=0; while [ $i -lt ${count} ]; do i=$((i+1)); printf "Step $i: continue? "; read -r answer; ` +
  `[ "$answer" = yes ] || exit 1; done; ${REPORT_RELEASE}`

/** A command that prints 34 MB of coloured log, its entries joined by `separator`. */
function printLog(folder, separator = '\n') {
  const file = join(folder, `log-${separator.charCodeAt(0)}`)
  if (!existsSync(file)) {
    const entry = (n) =>
      `\x1b[2m12:${n % 60}\x1b[0m \x1b[32mINFO\x1b[0m compiled \x1b[1msrc/module-${n}.ts\x1b[0m in ${n % 997} ms`
    let log = ''
    for (let n = 0; log.length < LOG_BYTES; n++) log += entry(n) + separator
    writeFileSync(file, log)
  }
  return `cat '${file}'`
}

function against(reference, limit, work, figures) {
  const ratio = figures[US].seconds / figures[reference].seconds
  return {
    work,
    figures,
    result: `${formatRatio(ratio)} ${reference}`,
    target: `at most ${limit}×`,
    met: ratio <= limit,
  }
}

function prompts({ repeats }) {
  // pexpect sleeps before each send, so all 5,000 would take over four minutes.
  const few = { ...everyone('answer', askTimes(100))[DEFAULTS], slow: 60 }
  const figures = compare({ ...everyone('answer', askTimes(5000)), [DEFAULTS]: few }, repeats(7))
  figures[DEFAULTS] = { seconds: figures[DEFAULTS].seconds * 50, scaled: true }
  // The longer run tells the cost of a prompt from that of V8 compiling the engine.
  const many = everyone('answer', askTimes(50_000))
  const warmed = compare({ [US]: many[US], [TCL]: many[TCL], [BARE]: many[BARE] }, repeats(3))
  return [
    { ...against(TCL, 3, '5,000 prompts answered', figures), charted: true },
    against(TCL, 3, '50,000 prompts answered', warmed),
  ]
}

function log({ repeats, folder }) {
  const contenders = everyone('find', `${printLog(folder)}; ${REPORT_RELEASE}`)
  contenders[DEFAULTS].slow = GIVE_UP_SECONDS
  return [{ ...against(TCL, 1, 'a regex after 34 MB of coloured log', compare(contenders, repeats(5))), charted: true }]
}

function scale({ repeats, folder }) {
  const kinds = [
    ['that log, ten times as long', 'find', printLog(folder)],
    ['that log as one line, ten times as long', 'find', printLog(folder, ' ')],
    ['that log with 20 handlers, ten times as long', 'guard', printLog(folder), FAILURES],
  ]
  return kinds.map(([work, recipe, print, failures]) => {
    const times = (count) => {
      const command = [...Array(count).fill(print), REPORT_RELEASE].join('; ')
      return everyone(recipe, command, failures)
    }
    const weighed = (count) => ({ ...times(count)[US], weigh: true })
    const contenders = { small: weighed(1), [US]: weighed(10), [TCL]: { ...times(10)[TCL], slow: 60 } }
    const { small, ...figures } = compare(contenders, repeats(3))
    const { seconds, megabytes } = figures[US]
    const [time, memory] = [seconds / small.seconds, megabytes / small.megabytes]
    return {
      work,
      figures,
      result:
        `${formatRatio(time)} the ${formatSeconds(small.seconds)} of 34 MB; ` +
        `${formatRatio(memory)} its memory, ${formatCount(megabytes)} MB`,
      target: 'time 12×; memory 1.3× and 200 MB',
      met: time <= 12 && memory <= 1.3 && megabytes < 200,
    }
  })
}

function start({ repeats }) {
  const contenders = { ...everyone('find', REPORT_RELEASE), '`node -e 0`': { argv: [process.execPath, '-e', '0'] } }
  return [against('`node -e 0`', 4, 'a one-step recipe', compare(contenders, repeats(21)))]
}

function exec({ repeats }) {
  const commands = { '`true`': 'true', 'a command that prompts': 'printf "continue? "; read -r _' }
  return Object.entries(commands).map(([label, command]) => {
    const peers = [TCL, TUNED, DEFAULTS].map((name) => [name, { argv: [...DRIVERS[name], 'spawn', command] }])
    const figures = compare({ ...inProcess('spawn', command), ...Object.fromEntries(peers) }, repeats(3))
    const limit = 1.5 * figures[BARE].seconds + 0.05
    return {
      work: `\`exec_command\` of ${label}`,
      figures,
      result: `${formatSeconds(figures[US].seconds - figures[BARE].seconds)} more than a bare spawn`,
      target: '1.5× a bare spawn + 50 ms',
      met: figures[US].seconds <= limit,
    }
  })
}

function unforeseen({ repeats }) {
  const all = everyone('answer', 'printf "Accept the licence [y/N]: "; read -r _')
  const stopped = (name, slow) => [name, { argv: all[name].argv, exitCode: 3, slow }]
  const peers = [TCL, TUNED, DEFAULTS].map((name) => stopped(name, GIVE_UP_SECONDS))
  const figures = compare(Object.fromEntries([stopped(US), ...peers]), repeats(7))
  const { seconds, reason } = figures[US]
  const result = `\`${reason}\` after ${formatSeconds(seconds)}`
  return [
    {
      work: 'an unforeseen prompt, 3 s timeout',
      figures,
      result,
      target: 'under 0.5 s',
      met: seconds < 0.5 && reason === 'unexpected_prompt',
    },
  ]
}

function flood({ repeats, folder }) {
  const figures = compare(inProcess('flood', `while ${printLog(folder)}; do :; done`), repeats(3))
  const { seconds, answerSeconds } = figures[US]
  const result = `${formatSeconds(seconds)}; the others answer in ${formatSeconds(answerSeconds)}`
  const work = '64 terminals, one flooding: event-loop delay, p99'
  return [{ work, figures, result, target: 'under 20 ms', met: seconds < 0.02 }]
}

function idle({ repeats }) {
  const figures = compare(inProcess('idle'), repeats(1))
  const work = '64 idle terminals: share of a core'
  return [{ work, figures, result: formatFigure(figures[US]), target: 'under 1%', met: figures[US].load < 0.01 }]
}

export const SPEED_ROWS = { prompts, log, scale, start, exec, unforeseen, flood, idle }

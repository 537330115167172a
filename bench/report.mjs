// Turns figures into the Markdown that is printed, and that docs/performance.md and the README hold.
import { execFileSync } from 'node:child_process'
import { cpus, machine, totalmem, type } from 'node:os'
import { BY_HAND, POLLING, RECIPE, WAYS } from './agent/ways.mjs'
import { TCL, US } from './contenders.mjs'
import { formatCount, formatRatio, formatSeconds, formatTable } from './format.mjs'

const WAY_NAMES = Object.keys(WAYS)

const sum = (rows, pick) => rows.reduce((total, row) => total + pick(row), 0)
const yesOrNo = (met) => (met ? 'yes' : '**no**')

export function reportMachine() {
  const printed = (program, ...args) => execFileSync(program, args, { encoding: 'utf8' }).trim()
  const versions = [
    `Node ${process.versions.node}`,
    `Tcl Expect ${printed('expect', '-c', 'puts [exp_version]')}`,
    `pexpect ${printed('/usr/bin/python3', '-c', 'import pexpect; print(pexpect.__version__)')}`,
  ]
  const hardware = `${cpus().length} cores of ${cpus()[0].model}, ${formatCount(totalmem() / 2 ** 30)} GiB`
  return `${type()} ${machine()}, ${hardware}. ${versions.join(', ')}.`
}

/** The `calls`, `bytes` and `seconds` of all tasks together, by way. */
export function totalCost(tasks) {
  const totalOf = (way) => ['calls', 'bytes', 'seconds'].map((key) => [key, sum(tasks, ({ ways }) => ways[way][key])])
  return Object.fromEntries(WAY_NAMES.map((way) => [way, Object.fromEntries(totalOf(way))]))
}

export function reportCost(tasks, definitionBytes) {
  const total = totalCost(tasks)
  const cell = ({ calls, bytes, seconds }) =>
    `${formatCount(calls)} / ${formatCount(bytes)} / ${formatSeconds(seconds)}`
  const rowOf = (label, ways) => [label, ...WAY_NAMES.map((way) => cell(ways[way]))]
  const rows = [...tasks.map(({ recipe, ways }) => rowOf(`\`${recipe}\``, ways)), rowOf('**all**', total)]

  const silent = tasks.filter(({ questions }) => questions === 0)
  const inOneCall = silent.filter(({ ways }) => ways[RECIPE].calls === 1).length
  const readsLess = (way) => {
    const ratio = total[way].bytes / total[RECIPE].bytes
    return [`bytes read, against ${way}`, `${formatRatio(ratio)} less`, 'at least 5×', yesOrNo(ratio >= 5)]
  }
  const verdicts = [
    [
      'one call, where the recipe asks nothing',
      `${inOneCall} of ${silent.length}`,
      'all',
      yesOrNo(inOneCall === silent.length),
    ],
    readsLess(BY_HAND),
    readsLess(POLLING),
    [
      'tool schemas and prompt section',
      `${formatCount(definitionBytes)} bytes`,
      'under 8,000',
      yesOrNo(definitionBytes < 8000),
    ],
  ]

  const lookupBytes = sum(tasks, (task) => task.lookupBytes)
  const withLookup = formatRatio(total[BY_HAND].bytes / (total[RECIPE].bytes + lookupBytes))
  return [
    formatTable(['task: calls / bytes read / time', ...WAY_NAMES], rows),
    formatTable(['measure', 'dsh-expect', 'target', 'met'], verdicts),
    `A model that first finds each recipe with \`list_recipes\` makes ${tasks.length} more calls and reads ` +
      `${formatCount(lookupBytes)} more bytes. It then reads ${withLookup} less than with the ${BY_HAND}.`,
  ].join('\n\n')
}

export function reportHeadlines(lines, tasks) {
  const total = totalCost(tasks)
  const [recipe, byHand] = [total[RECIPE], total[BY_HAND]]
  const speedOf = ({ work, figures }) => `${work}, ${formatRatio(figures[US].seconds / figures[TCL].seconds)}`
  const speeds = lines.filter(({ headline }) => headline).map(speedOf)
  return [
    `- **Cost:** ${tasks.length} scripted tasks take ${recipe.calls} calls with recipes and ${byHand.calls} by hand, ` +
      `and the model reads ${formatRatio(byHand.bytes / recipe.bytes)} less.`,
    `- **Time, against Tcl Expect's:** ${speeds.join('; ')}.`,
  ].join('\n')
}

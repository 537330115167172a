// Usage: npm run bench -- [--quick] [--small] [--show] [ROW | TASK]...   With no argument, the run is written into the docs.
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { parseArgs } from 'node:util'
import { ROOT } from '../test/support/cache.js'
import { measureDefinitions, measureTasks } from './agent/cost.mjs'
import { reportDefinitions, reportGroups, reportTasks } from './agent/report.mjs'
import { AGENT_ROWS } from './agent/rows.mjs'
import { buildTools } from './agent/tools.mjs'
import { formatTargets } from './format.mjs'
import { reportMachine } from './machine.mjs'
import { publish } from './publish.mjs'
import { reportSpeed } from './speed/report.mjs'
import { SPEED_ROWS } from './speed/rows.mjs'

const SMALL_SHARE = 1 / 50

process.chdir(ROOT)
const options = { quick: { type: 'boolean' }, small: { type: 'boolean' }, show: { type: 'boolean' } }
const { values: flags, positionals: names } = parseArgs({ options, allowPositionals: true })

const taskNames = Object.entries(AGENT_ROWS).flatMap(([row, { tasks }]) => tasks.map(({ name }) => `${row}/${name}`))
const known = [...Object.keys(SPEED_ROWS), ...Object.keys(AGENT_ROWS), ...taskNames]
const unknown = names.find((name) => !known.includes(name))
if (unknown !== undefined) {
  console.error(`Nothing is called "${unknown}". Choose from: ${known.join(', ')}.`)
  process.exit(2)
}
const isChosen = (name) => names.length === 0 || names.includes(name)

const folder = mkdtempSync(join(tmpdir(), 'dsh-expect-bench-'))
process.on('exit', () => rmSync(folder, { recursive: true, force: true }))
const setting = {
  folder,
  show: flags.show,
  repeats: (usual) => (flags.quick || flags.small ? 1 : usual),
  sized: (usual) => (flags.small ? usual * SMALL_SHARE : usual),
  /** The run goes on, and its tables show the failure. */
  fault(what, error) {
    console.error(`FAILED ${what}: ${error.message}`)
    process.exitCode = 1
  },
}
const announce = (row) => console.error(`[${Math.round(process.uptime())} s] ${row}`)

await buildTools()
const sections = { machine: reportMachine() }

const groups = []
for (const [row, group] of Object.entries(AGENT_ROWS)) {
  const tasks = group.tasks.filter(({ name }) => isChosen(row) || isChosen(`${row}/${name}`))
  if (tasks.length === 0) continue
  announce(row)
  groups.push({ ...group, row, tasks: await measureTasks({ ...group, tasks }, setting) })
}
if (groups.length > 0) {
  sections.tasks = reportTasks(groups)
  sections.cost = `${reportGroups(groups)}\n\n${reportDefinitions(await measureDefinitions())}`
}

const lines = []
for (const [row, measure] of Object.entries(SPEED_ROWS).filter(([name]) => isChosen(name))) {
  announce(row)
  try {
    lines.push(...(await measure(setting)))
  } catch (error) {
    setting.fault(row, error)
    lines.push({ work: `\`${row}\``, targets: [{ measured: '**failed**', goal: 'every contender finishes' }] })
  }
}
if (lines.length > 0) Object.assign(sections, reportSpeed(lines))

const targets = [
  ...groups.flatMap(({ target, tasks }) => target?.(tasks) ?? []),
  ...lines.flatMap(({ work, targets = [] }) => targets.map((target) => ({ work, ...target }))),
]
if (targets.length > 0) sections.targets = formatTargets(targets)

console.log(Object.values(sections).join('\n\n'))
if (process.argv.length === 2) publish(sections, lines, groups)
announce('done')

// Usage: npm run bench -- [--quick] [ROW...]   or   npm run bench -- --write
import { execFileSync } from 'node:child_process'
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { parseArgs } from 'node:util'
import { measureDefinitions, measureTasks } from './agent/cost.mjs'
import { drawChart } from './chart.mjs'
import { reportCost, reportHeadlines, reportMachine, totalCost } from './report.mjs'
import { reportSpeed } from './speed/report.mjs'
import { SPEED_ROWS } from './speed/rows.mjs'
import { buildTools } from './tools.mjs'

const PAGE = 'docs/performance.md'
const README = 'README.md'
const CHART = 'docs/images/performance.svg'
const ROWS = [...Object.keys(SPEED_ROWS), 'agent']

process.chdir(fileURLToPath(new URL('..', import.meta.url)))
const options = { quick: { type: 'boolean' }, small: { type: 'boolean' }, write: { type: 'boolean' } }
const { values: flags, positionals } = parseArgs({ options, allowPositionals: true })
const chosen = positionals.length > 0 ? positionals : ROWS

function refuse(problem) {
  console.error(problem)
  process.exit(2)
}

for (const name of chosen) if (!ROWS.includes(name)) refuse(`No row is called "${name}". Rows: ${ROWS.join(', ')}.`)
if (flags.write && positionals.length > 0) refuse(`--write replaces every figure in ${PAGE}, so it takes no row.`)

const folder = mkdtempSync(join(tmpdir(), 'dsh-expect-bench-'))
process.on('exit', () => rmSync(folder, { recursive: true, force: true }))
const setting = {
  folder,
  repeats: (usual) => (flags.quick || flags.small ? 1 : usual),
  sized: (usual) => (flags.small ? usual / 50 : usual),
}
const sections = { machine: reportMachine() }
const lines = []
let tasks

await buildTools()
for (const name of chosen) {
  console.error(`measuring ${name}`)
  if (name === 'agent') tasks = await measureTasks(setting)
  else lines.push(...SPEED_ROWS[name](setting))
}
if (lines.length > 0) sections.speed = reportSpeed(lines)
if (tasks) sections.cost = reportCost(tasks, await measureDefinitions())
console.log(Object.values(sections).join('\n\n'))

if (flags.write) {
  const section = /(<!-- bench:(\w+) -->\n).*?(<!-- \/bench -->)/gs
  const fill = (_, start, name, end) => `${start}\n${sections[name]}\n\n${end}`
  sections.headlines = reportHeadlines(lines, tasks)
  for (const page of [PAGE, README]) writeFileSync(page, readFileSync(page, 'utf8').replace(section, fill))
  execFileSync('npx', ['biome', 'format', '--write', PAGE, README])
  writeFileSync(CHART, drawChart(lines, totalCost(tasks), tasks.length))
}

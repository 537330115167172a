// Writes a whole run into the pages. Each `<!-- bench:NAME -->` there starts the place of the section NAME.
import { execFileSync } from 'node:child_process'
import { readFileSync, writeFileSync } from 'node:fs'
import { totalOf, waysOf } from './agent/report.mjs'
import { ANSWERS, BLIND, BY_HAND, LOOK, RECIPE, TMUX, TUISTORY } from './agent/rows.mjs'
import { drawChart } from './chart.mjs'
import { formatCount, formatSeconds } from './format.mjs'
import { againstFastest } from './speed/report.mjs'

const PAGES = ['docs/performance.md', 'README.md']
const CHART = 'docs/images/performance.svg'
const SECTION = /(<!-- bench:(\w+) -->\n).*?(<!-- \/bench -->)/gs

function reportHeadlines(lines, fresh, bundled) {
  const cost = ({ costs }, way) => {
    const { calls, bytes, seconds } = costs[way]
    return `${calls} calls, ${formatCount(bytes / 1000)} kB and ${formatSeconds(seconds)}`
  }
  const speeds = lines.map(({ work, figures }) => `${work}, ${againstFastest(figures)}`)
  return [
    `- **No recipe:** ${fresh.count} programs take ${cost(fresh, ANSWERS)} with \`answers\`, or ` +
      `${fresh.costs[LOOK].calls} calls after a first look. tmux takes ${cost(fresh, TMUX)}, or ` +
      `${cost(fresh, BLIND)} typing blind. tuistory takes ${cost(fresh, TUISTORY)}.`,
    `- **Bundled recipes:** ${bundled.count} tasks take ${cost(bundled, RECIPE)}, with finding each recipe. ` +
      `By hand they take ${cost(bundled, BY_HAND)}.`,
    `- **Time, against the fastest peer's:** ${speeds.join('; ')}.`,
  ].join('\n')
}

export function publish(sections, lines, { wizards, programs, recipes }) {
  const fresh = totalOf([...wizards, ...programs], waysOf('wizards'))
  const headlined = lines.filter(({ headline }) => headline)
  const all = { ...sections, headlines: reportHeadlines(headlined, fresh, totalOf(recipes, waysOf('recipes'))) }
  const fill = (_, start, name, end) => `${start}\n${all[name]}\n\n${end}`
  for (const page of PAGES) writeFileSync(page, readFileSync(page, 'utf8').replace(SECTION, fill))
  execFileSync('npx', ['biome', 'format', '--write', ...PAGES])
  writeFileSync(CHART, drawChart(headlined, fresh))
}

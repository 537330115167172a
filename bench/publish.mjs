// Writes a whole run into the pages. Each `<!-- bench:NAME -->` there starts the place of the section NAME.
import { execFileSync } from 'node:child_process'
import { readFileSync, writeFileSync } from 'node:fs'
import { BLIND, TMUX, totalOf } from './agent/total.mjs'
import { drawChart } from './chart.mjs'
import { US } from './contenders.mjs'
import { formatCount, formatSeconds } from './format.mjs'

const PAGES = ['docs/performance.md', 'README.md']
const CHART = 'docs/images/performance.svg'
const SECTION = /(<!-- bench:(\w+) -->\n).*?(<!-- \/bench -->)/gs

function reportHeadlines(lines, fresh, bundled) {
  const cost = ({ costs }, way) => {
    const { calls, bytes, seconds } = costs[way]
    return `${calls} calls, ${formatCount(bytes / 1000)} kB and ${formatSeconds(seconds)}`
  }
  const speeds = lines.flatMap(({ work, targets = [] }) =>
    targets.length > 0 ? `${work}, ${targets.map(({ measured }) => measured).join(' and ')}` : [],
  )
  return [
    `- **No recipe:** ${fresh.count} tasks take ${cost(fresh, US)}. tmux, chained and trimmed, takes ` +
      `${cost(fresh, TMUX)}, or ${cost(fresh, BLIND)} typing blind. The callers are scripts that know each program.`,
    `- **Bundled recipes:** ${bundled.count} tasks take ${cost(bundled, US)}, with finding each recipe. ` +
      `tmux takes ${cost(bundled, TMUX)}.`,
    `- **Our time, as a multiple of a peer's:** ${speeds.join('; ')}.`,
  ].join('\n')
}

export function publish(sections, lines, groups) {
  const total = (isWanted) => totalOf(groups.filter(isWanted).flatMap(({ tasks }) => tasks))
  const fresh = total(({ row }) => row !== 'recipes')
  const bundled = total(({ row }) => row === 'recipes')
  const all = { ...sections, headlines: reportHeadlines(lines, fresh, bundled) }
  const fill = (_, start, name, end) => `${start}\n${all[name] ?? '**failed**'}\n\n${end}`
  for (const page of PAGES) writeFileSync(page, readFileSync(page, 'utf8').replace(SECTION, fill))
  writeFileSync(
    CHART,
    drawChart(
      lines.filter(({ charted }) => charted),
      fresh,
    ),
  )
  execFileSync('npx', ['biome', 'format', '--write', ...PAGES])
}

import { RECIPE } from './agent/ways.mjs'
import { CONTENDERS, US } from './contenders.mjs'
import { formatCount, formatFigure } from './format.mjs'

const PANEL = { width: 440, height: 165, labels: 125, bars: 225 }
const ROW_HEIGHT = 24
const COLOURS = { ours: '#0969da', others: '#afb8c1', text: '#1f2328', paper: '#ffffff' }

/** An SVG with the charted speed `lines` above, and the agent's `total` cost below. */
export function drawChart(lines, total, taskCount) {
  const speed = lines
    .filter(({ headline }) => headline)
    .map(({ work, figures }) => ({
      title: work[0].toUpperCase() + work.slice(1),
      bars: CONTENDERS.map((name) => {
        const { seconds, gaveUp, scaled } = figures[name]
        return { name, value: seconds, label: formatFigure(figures[name]), offScale: gaveUp || scaled }
      }),
    }))
  const cost = Object.entries({ calls: 'Tool calls', bytes: 'Bytes that the model reads' }).map(([key, title]) => ({
    title: `${title}, ${taskCount} tasks`,
    bars: Object.entries(total).map(([name, way]) => ({ name, value: way[key], label: formatCount(way[key]) })),
  }))
  const [width, height] = [2 * PANEL.width, 2 * PANEL.height - ROW_HEIGHT]
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" width="${width}" height="${height}"`,
    `  font-family="system-ui, sans-serif" font-size="13" fill="${COLOURS.text}">`,
    '<title>Speed and cost. Shorter bars are better.</title>',
    `<rect width="${width}" height="${height}" fill="${COLOURS.paper}"/>`,
    ...[...speed, ...cost].flatMap(drawPanel),
    '</svg>\n',
  ].join('\n')
}

function drawPanel({ title, bars }, index) {
  const largest = Math.max(...bars.filter(({ offScale }) => !offScale).map(({ value }) => value))
  const drawBar = ({ name, value, label }, row) => {
    const y = 38 + row * ROW_HEIGHT
    const length = Math.max(1, Math.round(PANEL.bars * Math.min(1, value / largest)))
    const end = PANEL.labels + length
    const fill = [US, RECIPE].includes(name) ? COLOURS.ours : COLOURS.others
    return [
      `<text x="${PANEL.labels - 8}" y="${y + 13}" text-anchor="end">${name.replaceAll('`', '')}</text>`,
      `<rect x="${PANEL.labels}" y="${y}" width="${length}" height="17" fill="${fill}"/>`,
      // A slash marks a bar that is cut short.
      value > largest ? `<path d="M${end - 24} ${y + 19}l8 -21" stroke="${COLOURS.paper}" stroke-width="5"/>` : [],
      `<text x="${end + 6}" y="${y + 13}">${label}</text>`,
    ].flat()
  }
  return [
    `<g transform="translate(${(index % 2) * PANEL.width} ${(index >> 1) * PANEL.height})">`,
    `<text x="12" y="24" font-weight="600" font-size="14">${title}</text>`,
    ...bars.flatMap(drawBar),
    '</g>',
  ]
}

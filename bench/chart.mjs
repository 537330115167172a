import { US } from './contenders.mjs'
import { formatCount, formatFigure, formatSeconds } from './format.mjs'

const PANEL = { width: 440, height: 145, labels: 160, bars: 210 }
const ROW_HEIGHT = 24
const COLOURS = { ours: '#0969da', others: '#afb8c1', text: '#1f2328', paper: '#ffffff' }

const COSTS = [
  ['calls', 'Tool calls', formatCount],
  ['bytes', 'Bytes that the model reads', formatCount],
  ['seconds', 'Time', formatSeconds],
]

/** An SVG of the agent's total cost on programs with no recipe, and of the speed `lines`. */
export function drawChart(lines, { count, costs }) {
  const cost = COSTS.map(([key, title, format]) => ({
    title: `${title}, ${count} tasks with no recipe`,
    bars: Object.entries(costs).map(([name, way]) => ({ name, value: way[key], label: format(way[key]) })),
  }))
  const speed = lines.map(({ work, figures }) => ({
    title: work[0].toUpperCase() + work.slice(1),
    bars: Object.entries(figures).map(([name, figure]) => ({
      name,
      value: figure.seconds,
      label: formatFigure(figure),
    })),
  }))
  const [width, height] = [2 * PANEL.width, cost.length * PANEL.height]
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" width="${width}" height="${height}"`,
    `  font-family="system-ui, sans-serif" font-size="13" fill="${COLOURS.text}">`,
    '<title>Cost and speed. Shorter bars are better.</title>',
    `<rect width="${width}" height="${height}" fill="${COLOURS.paper}"/>`,
    ...[cost, speed].flatMap((panels, column) => panels.flatMap((panel, row) => drawPanel(panel, column, row))),
    '</svg>\n',
  ].join('\n')
}

function drawPanel({ title, bars }, column, row) {
  const largest = Math.max(...bars.map(({ value }) => value))
  const drawBar = ({ name, value, label }, index) => {
    const y = 38 + index * ROW_HEIGHT
    const length = Math.max(1, Math.round((PANEL.bars * value) / largest))
    const fill = name.startsWith(US) ? COLOURS.ours : COLOURS.others
    return [
      `<text x="${PANEL.labels - 8}" y="${y + 13}" text-anchor="end">${name}</text>`,
      `<rect x="${PANEL.labels}" y="${y}" width="${length}" height="17" fill="${fill}"/>`,
      `<text x="${PANEL.labels + length + 6}" y="${y + 13}">${label}</text>`,
    ]
  }
  return [
    `<g transform="translate(${column * PANEL.width} ${row * PANEL.height})">`,
    `<text x="12" y="24" font-weight="600" font-size="14">${title}</text>`,
    ...bars.flatMap(drawBar),
    '</g>',
  ]
}

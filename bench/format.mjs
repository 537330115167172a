const threeDigits = (value) => value.toLocaleString('en-US', { maximumSignificantDigits: 3 })

export const formatCount = (value) => Math.round(value).toLocaleString('en-US')
export const formatRatio = (value) => `${value.toFixed(value < 10 ? 2 : 0)}×`
export const formatSeconds = (value) => (value < 1 ? `${threeDigits(value * 1000)} ms` : `${threeDigits(value)} s`)

/** One contender's figure, from `compare`. */
export function formatFigure(figure) {
  if (!figure) return '–'
  const memory = figure.megabytes ? `, ${formatCount(figure.megabytes)} MB` : ''
  return (figure.gaveUp ? 'over ' : '') + formatSeconds(figure.seconds) + memory
}

export function formatTable(head, rows) {
  const widths = head.map((_, column) => Math.max(...[head, ...rows].map((row) => row[column].length)))
  const line = (cells) => `| ${cells.map((cell, column) => cell.padEnd(widths[column])).join(' | ')} |`
  return [head, widths.map((width) => '-'.repeat(width)), ...rows].map(line).join('\n')
}

export function formatTargets(targets) {
  const rows = targets.map(({ work, measured, goal, met }) => [work, measured, goal, met ? 'yes' : '**no**'])
  return formatTable(['work', 'dsh-expect', 'target', 'met'], rows)
}

const CELL = { width: 8.4, height: 18 }
const MARGIN = 16
const INK = '#e6edf3'
const DIM = '#8b949e'
const PALETTE = [DIM, '#ff7b72', '#3fb950', '#d29922', '#58a6ff', '#bc8cff', '#39c5cf', INK]

function colourOf(cell) {
  if (cell.isDim()) return DIM
  if (cell.isFgRGB()) return `#${cell.getFgColor().toString(16).padStart(6, '0')}`
  return cell.isFgPalette() ? PALETTE[cell.getFgColor() % PALETTE.length] : INK
}

/** The terminal's rows. Each is a list of runs of one colour. */
export function rowsOf({ buffer: { active }, rows, cols }) {
  return Array.from({ length: rows }, (_, row) => {
    const runs = []
    for (let column = 0; column < cols; column++) {
      const cell = active.getLine(active.baseY + row).getCell(column)
      const colour = colourOf(cell)
      if (runs.at(-1)?.colour !== colour) runs.push({ column, colour, text: '' })
      runs.at(-1).text += cell.getChars() || ' '
    }
    return runs
  })
}

export const plainRow = (text) => [{ column: 0, colour: INK, text }]
export const dimRow = (text) => [{ column: 0, colour: DIM, text }]

/** `textLength` keeps the columns in line, whichever monospace font the viewer has. */
function drawRun({ column, colour, text }, row) {
  const shown = text.trimEnd()
  if (!shown) return ''
  const [x, length] = [column, [...shown].length].map((cells) => (cells * CELL.width).toFixed(1))
  const escaped = shown.replace(/[&<>]/g, (sign) => `&#${sign.charCodeAt(0)};`)
  return `<text x="${x}" y="${(row + 0.75) * CELL.height}" textLength="${length}" fill="${colour}">${escaped}</text>`
}

/** An SVG that shows each frame's `rows` for its `seconds`. A viewer that does not animate shows the last frame. */
export function drawAnimation(frames, cols) {
  const width = Math.ceil(cols * CELL.width) + 2 * MARGIN
  const height = frames[0].rows.length * CELL.height + 2 * MARGIN
  const secondsOf = (some) => some.reduce((sum, { seconds }) => sum + seconds, 0)
  const total = secondsOf(frames)
  const scrollTo = (index) => `transform:translateY(${-index * height}px)`
  const keyframes = frames.map(
    (_, index) => `${((100 * secondsOf(frames.slice(0, index))) / total).toFixed(2)}%{${scrollTo(index)}}`,
  )
  const drawings = frames.map(({ rows }, index) => {
    const texts = rows.flatMap((runs, row) => runs.map((run) => drawRun(run, row)))
    return `<g transform="translate(${MARGIN} ${index * height + MARGIN})">${texts.join('')}</g>`
  })
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}">
<style>
text{font:14px ui-monospace,Menlo,Consolas,"DejaVu Sans Mono",monospace;white-space:pre}
#film{${scrollTo(frames.length - 1)};animation:play ${total.toFixed(1)}s step-end infinite}
@keyframes play{${keyframes.join('')}}
@media (prefers-reduced-motion){#film{animation:none}}
</style>
<rect width="${width}" height="${height}" rx="8" fill="#0d1117"/>
<g id="film">
${drawings.join('\n')}
</g>
</svg>
`
}

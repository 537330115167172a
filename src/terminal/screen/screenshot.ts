import { readFile } from 'node:fs/promises'
import { createRequire } from 'node:module'
import type * as ResvgWasm from '@resvg/resvg-wasm'
import type { Terminal } from '../types.js'
import { maskedGrid } from './masked-grid.js'
import { drawSvg, sizeInPixels } from './svg.js'

// Unifont has a glyph for every script and for emoji, each on a terminal's own grid.
const FONT_FILE = '@fontsource/unifontex/files/unifontex-latin-400-normal.woff2'

/** Models refuse or shrink a picture with a longer side than this. */
const MOST_PIXELS = 2000

let renderer: ReturnType<typeof loadRenderer> | undefined

/** A picture of what a terminal shows, with secrets masked. */
export async function takeScreenshot(terminal: Terminal, format: 'png' | 'svg'): Promise<Buffer> {
  const grid = maskedGrid(terminal)
  const svg = drawSvg(terminal.exit ? { ...grid, cursor: { ...grid.cursor, hidden: true } } : grid)
  if (format === 'svg') return Buffer.from(svg)
  renderer ??= loadRenderer()
  const { Resvg, font } = await renderer
  const { width, height } = sizeInPixels(grid)
  const room = MOST_PIXELS / Math.max(width, height)
  // The font is sharp only at whole multiples of its size.
  const zoom = room >= 2 ? 2 : Math.min(1, room)
  const drawing = new Resvg(svg, { font: { fontBuffers: [font] }, fitTo: { mode: 'zoom', value: zoom } })
  const image = drawing.render()
  const png = Buffer.from(image.asPng())
  image.free()
  drawing.free()
  return png
}

async function loadRenderer() {
  const require = createRequire(import.meta.url)
  const { Resvg, initWasm } = require('@resvg/resvg-wasm') as typeof ResvgWasm
  await initWasm(readFile(require.resolve('@resvg/resvg-wasm/index_bg.wasm')))
  return { Resvg, font: await readFile(require.resolve(FONT_FILE)) }
}

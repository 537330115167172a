import type { Cell } from '../../terminal/screen/grid.js'
import { selectOption, tickOptions } from '../drive/choose.js'
import { soleLabel } from '../labels.js'
import type { Area } from '../layout/area.js'
import { paintedAmong, sole } from '../layout/highlight.js'
import { indentOf, type Line, paintOf } from '../layout/line.js'
import type { Reading } from '../layout/reading.js'
import { LONGEST_LOAD_MS, SEARCH_MS } from '../timing.js'
import { tidy } from '../words/text.js'
import { type Attempt, type Look, widgetOf } from './look.js'

const COUNT =
  /^\s*(?<spinner>[^\s\d])?\s+(?<shown>\d+)\/\d+(?: [+-]\w)*(?<several> \(\d+(?:\/\d+)?\))?[\s─-]*(?:\s{2}\d+\/\d+)?$/
const POINTER = /[>❯▶→]/

/**
 * A list that narrows as one types: a prompt, a count such as `3/40` beside it, and the entries beyond that. Each
 * entry has one column for the pointer and one for its tick.
 */
export const finder: Look = {
  read: ({ area }) => widgetOf(finder, readFinder(area)),

  async drive(attempt, answer) {
    await untilLoaded(attempt)
    if (attempt.asked.kind === 'select') return await selectOption(attempt, soleLabel(answer))
    if (answer.length === 0) throw attempt.notTaken('with nothing ticked, Enter would take the option in focus')
    return await tickOptions(attempt, answer)
  },
}

/** A finder takes keys before its list has arrived. */
async function untilLoaded(attempt: Attempt): Promise<void> {
  const { clock } = attempt.terminal
  const started = clock.now()
  const count = () => attempt.widget?.list?.count
  if (count()?.total === 0) await attempt.settle(2 * SEARCH_MS)
  while (count()?.loading && !attempt.ended && clock.now() - started < LONGEST_LOAD_MS)
    await attempt.settle(Infinity, 30)
}

function readFinder(area: Area): Reading | undefined {
  const { lines, cursor } = area
  const step = cursor && [-1, 1].find((side) => COUNT.test(lines[cursor.line + side]?.text ?? ''))
  if (!cursor || !step) return undefined
  const prompt = lines[cursor.line] as Line
  const { spinner, shown, several } = COUNT.exec(lines[cursor.line + step]?.text ?? '')?.groups ?? {}
  const left = indentOf(prompt)
  if (left < 0) return undefined
  const rows: Line[] = []
  for (let index = cursor.line + 2 * step; /^[ >❯▶→▌]. *\S/.test(lines[index]?.text.slice(left) ?? ''); index += step) {
    rows.push(lines[index] as Line)
  }
  const hasEdge = ({ cells }: Line) => cells[left]?.text !== ' ' || paintOf(cells[left] as Cell) !== area.ground
  const header = rows.splice(0, rows.some(hasEdge) ? headerLength(rows, hasEdge, left, area) : rows.length)
  rows.splice(Number(shown))
  if (step < 0) rows.reverse()
  const options = rows.map(({ text, row }) => ({
    row,
    label: text
      .slice(left + 2)
      .replace(/\s+[│┃].*/, '')
      .replace(/\s{2,}/g, '  ')
      .trim(),
    ticked: several ? text[left + 1] !== ' ' : undefined,
  }))
  const labelCells = rows.map(({ cells, text }) => cells.slice(left + 2, text.length))
  const focus = sole(rows.map(({ text }) => POINTER.test(text.charAt(left)))) ?? paintedAmong(labelCells, area.ground)
  const sign = /^.*?[>:?❯](?= |$)/.exec(prompt.text)?.[0] ?? prompt.text
  const written = tidy([...header.map(({ text }) => text), sign].join(' '))
  const total = Number(shown)
  return {
    text: written.replace(/(?<=.)\s*[>❯]$/, ''),
    written,
    kind: several ? 'check' : 'select',
    row: prompt.row,
    evidence: 'frame',
    region: [0, lines.length],
    field: { value: prompt.text.slice(sign.length).trim(), style: 'drawn' },
    list: {
      ...{ options, focus, tickKey: several && 'Tab', count: { total, loading: !!spinner } },
      inView: total > options.length ? 'some' : total === options.length ? 'all' : 'unknown',
    },
  }
}

/** A header stands between the count and the entries, and lacks the edge that they have. */
function headerLength(rows: Line[], hasEdge: (line: Line) => boolean, left: number, { ground }: Area): number {
  const edged = rows.some(({ cells }) => cells[left]?.text === '▌' || paintOf(cells[left] as Cell) !== ground)
  return edged ? rows.findIndex(hasEdge) : 0
}

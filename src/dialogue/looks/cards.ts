import { selectOption } from '../drive/choose.js'
import { soleLabel } from '../labels.js'
import { sole } from '../layout/highlight.js'
import { indentOf, type Line, WORD } from '../layout/line.js'
import { isKeyHelp } from '../words/key-help.js'
import { questionIn, tidy } from '../words/text.js'
import type { Look } from './look.js'

const COUNT = /^\s*\d+ \p{L}+$/u
const PAGE_DOTS = /^\s*•{2,}$/

/** Options of a line or more each, with empty lines between them and a bar beside the one in focus. */
export const cards: Look = {
  read({ area }) {
    if (area.cursor || area.box) return undefined
    const groups = paragraphsOf(area.lines)
    const barred = groups[sole(groups.map((group) => group.every((line) => line.gutter))) ?? -1]
    // A bar that goes on above the group is a question's frame.
    if (!barred || area.lines[area.lines.indexOf(barred[0] as Line) - 1]?.gutter) return undefined
    const column = indentOf(barred[0] as Line)
    const isCard = (group: Line[] | undefined) =>
      group?.length === barred.length &&
      group.every((line) => indentOf(line) === column && !isKeyHelp(line.text) && !COUNT.test(line.text))
    let [first, end] = [groups.indexOf(barred), groups.indexOf(barred) + 1]
    while (isCard(groups[first - 1])) first--
    while (isCard(groups[end])) end++
    const above = groups.slice(Math.max(0, first - 2), first).flat()
    const [title, total] = [false, true].map((isCount) => above.findLast(({ text }) => COUNT.test(text) === isCount))
    if (!title || !groups.slice(end).some((group) => group.some(({ text }) => isKeyHelp(text)))) return undefined
    const options = groups.slice(first, end).map((group) => ({
      label: group.map(({ text }) => tidy(text)).join('  '),
      row: group[0]?.row,
    }))
    const focus = groups.indexOf(barred) - first
    const isAll = Number.parseInt(total?.text ?? '', 10) === options.length
    const inView = isAll ? 'all' : total || area.lines.some(({ text }) => PAGE_DOTS.test(text)) ? 'some' : 'unknown'
    return {
      ...{ look: cards, kind: 'select', evidence: 'marks', region: [title.row, area.lines.length], row: title.row },
      ...{ text: questionIn(title.text), written: tidy(title.text), preset: options[focus]?.label },
      list: { options, focus, inView },
    }
  },

  drive: (attempt, answer) => selectOption(attempt, soleLabel(answer)),
}

function paragraphsOf(lines: readonly Line[]): Line[][] {
  const groups: Line[][] = []
  lines.forEach((line, index) => {
    if (!WORD.test(line.text)) return
    if (WORD.test(lines[index - 1]?.text ?? '')) groups.at(-1)?.push(line)
    else groups.push([line])
  })
  return groups
}

import { CONTENDERS } from '../contenders.mjs'
import { formatFigure, formatTable } from '../format.mjs'

/** The tables of `lines` by section. A line that names a `section` has a table, and contenders, of its own. */
export function reportSpeed(lines) {
  const table = (contenders, chosen) =>
    formatTable(
      ['work', ...contenders],
      chosen.map(({ work, figures }) => [work, ...contenders.map((name) => formatFigure(figures[name]))]),
    )
  const common = lines.filter(({ figures, section }) => figures && !section)
  const apart = lines.filter(({ section }) => section)
  return {
    ...(common.length > 0 && { speed: table(CONTENDERS, common) }),
    ...Object.fromEntries(apart.map((line) => [line.section, table(Object.keys(line.figures), [line])])),
  }
}

import { CONTENDERS, PEERS, US } from '../contenders.mjs'
import { formatFigure, formatRatio, formatTable, formatTargets } from '../format.mjs'

const amountOf = ({ load, seconds }) => load ?? seconds

/** Our figure as a multiple of the best among the peers. */
export function againstFastest(figures) {
  const measured = PEERS.filter((name) => figures[name])
  const [name] = measured.sort((a, b) => amountOf(figures[a]) - amountOf(figures[b]))
  const ratio = formatRatio(amountOf(figures[US]) / amountOf(figures[name]))
  return `${figures[name].gaveUp ? 'under ' : ''}${ratio} ${name}`
}

export function reportSpeed(lines) {
  const rows = lines
    .filter(({ figures }) => figures)
    .map(({ work, figures }) => [
      work,
      ...CONTENDERS.map((name) => formatFigure(figures[name])),
      againstFastest(figures),
    ])
  const targets = lines.flatMap(({ work, targets }) => targets.map((target) => ({ work, ...target })))
  return `${formatTable(['work', ...CONTENDERS, 'against the fastest peer'], rows)}\n\n${formatTargets(targets)}`
}

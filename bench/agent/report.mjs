import { formatCount, formatSeconds, formatTable } from '../format.mjs'
import { totalOf, WAYS } from './total.mjs'

const cells = (costs, format) => WAYS.map((way) => (costs[way] ? format(costs[way]) : '**failed**'))

export function reportGroups(groups) {
  const format = ({ calls, bytes, seconds }) => `${calls} / ${formatCount(bytes)} / ${formatSeconds(seconds)}`
  const rows = groups.map(({ row, tasks }) => {
    const { count, costs } = totalOf(tasks)
    return [`${count === tasks.length ? count : `**${count} of ${tasks.length}**`} ${row}`, ...cells(costs, format)]
  })
  return formatTable(['calls / bytes / time', ...WAYS], rows)
}

export function reportTasks(groups) {
  const format = ({ calls, bytes, seconds }) => [calls, bytes, seconds * 1000].map(formatCount).join('/')
  const rows = groups.flatMap(({ row, tasks }) =>
    tasks.map(({ name, costs }) => [`${row}/${name}`, ...cells(costs, format)]),
  )
  return formatTable(['calls/bytes/ms', ...WAYS], rows)
}

export const reportDefinitions = (bytes) =>
  `Our tools' schemas and prompt section also add ${formatCount(bytes)} bytes to every request. tmux needs only a shell tool.`

import { formatCount, formatSeconds, formatTable, formatTargets } from '../format.mjs'
import { atMost, NOISE } from '../targets.mjs'
import { AGENT_ROWS, ANSWERS, BLIND, RECIPE, RELEASED_RECIPE, TUISTORY } from './rows.mjs'

const sum = (values) => values.reduce((total, value) => total + value, 0)

export const waysOf = (row) => AGENT_ROWS[row].ways.map(({ name }) => name)

/** The `calls`, `bytes` and `seconds` of each way, over the `count` tasks that all of them finished. */
export function totalOf(tasks, ways) {
  const finished = tasks.filter(({ costs }) => ways.every((way) => costs[way]))
  const summed = (way) =>
    ['calls', 'bytes', 'seconds'].map((key) => [key, sum(finished.map(({ costs }) => costs[way][key]))])
  return {
    count: finished.length,
    costs: Object.fromEntries(ways.map((way) => [way, Object.fromEntries(summed(way))])),
  }
}

const formatCost = (cost) =>
  cost ? `${cost.calls} / ${formatCount(cost.bytes)} / ${formatSeconds(cost.seconds)}` : '**failed**'

/** The table of one of `AGENT_ROWS`. */
export function reportCost(row, tasks) {
  const ways = waysOf(row)
  const total = totalOf(tasks, ways)
  const label = total.count === tasks.length ? '**all**' : `**the ${total.count} that all finished**`
  const cells = ({ name, costs }) => [name, ...ways.map((way) => formatCost(costs[way]))]
  const table = formatTable(['calls / bytes read / time', ...ways], [...tasks, { ...total, name: label }].map(cells))
  const drafts = tasks.map(({ draftBytes }) => draftBytes).filter(Boolean)
  if (drafts.length === 0) return table
  const mean = formatCount(sum(drafts) / drafts.length)
  return `${table}\n\nSaving a draft takes one more call after the work by hand, and ${mean} bytes on average.`
}

function timeOf(tasks, way, limit, other) {
  const { costs } = totalOf(tasks, [way, other])
  return atMost(limit, costs[way].seconds / costs[other].seconds, other)
}

function inOneCall(tasks) {
  const count = tasks.filter(({ costs }) => costs[ANSWERS]?.calls === 1).length
  return { measured: `${count} of ${tasks.length} in one call`, goal: 'all', met: count === tasks.length }
}

const TARGETS = {
  wizards: (tasks) => [inOneCall(tasks), timeOf(tasks, ANSWERS, 1, TUISTORY), timeOf(tasks, ANSWERS, 2, BLIND)],
  programs: (tasks) => [inOneCall(tasks)],
  recipes: (tasks) => [timeOf(tasks, RECIPE, NOISE, RELEASED_RECIPE)],
}

const WORK = { wizards: 'wizards by `answers`', programs: 'real programs by `answers`', recipes: 'bundled recipes' }

export function reportCostTargets(tasksByRow, definitionBytes) {
  const targets = Object.entries(tasksByRow).flatMap(([row, tasks]) =>
    TARGETS[row](tasks).map((target) => ({ work: WORK[row], ...target })),
  )
  const size = { measured: `${formatCount(definitionBytes)} bytes`, goal: 'under 8,000', met: definitionBytes < 8000 }
  return formatTargets([...targets, { work: 'tool schemas and prompt section', ...size }])
}

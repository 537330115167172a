import { US } from '../contenders.mjs'

export const KEYS = `${US}, by keys`
export const TMUX = 'tmux'
export const BLIND = 'tmux, blind'
export const WAYS = [US, KEYS, TMUX, BLIND]

/** The `calls`, `bytes` and `seconds` of each way, over the `count` tasks that all of them finished. */
export function totalOf(tasks) {
  const finished = tasks.filter(({ costs }) => WAYS.every((way) => costs[way]))
  const sum = (way, key) => finished.reduce((total, { costs }) => total + costs[way][key], 0)
  const summed = (way) => Object.fromEntries(['calls', 'bytes', 'seconds'].map((key) => [key, sum(way, key)]))
  return { count: finished.length, costs: Object.fromEntries(WAYS.map((way) => [way, summed(way)])) }
}

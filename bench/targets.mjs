// A target is what was `measured`, the `goal`, and whether that is `met`.
import { US } from './contenders.mjs'
import { formatRatio } from './format.mjs'

export function atMost(limit, ratio, reference) {
  return { measured: `${formatRatio(ratio)} ${reference}`, goal: `at most ${limit}×`, met: ratio <= limit }
}

export const against = (name, limit, figures) => atMost(limit, figures[US].seconds / figures[name].seconds, name)

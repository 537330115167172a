// A target is what was `measured`, the `goal`, and whether that is `met`.
import { RELEASE, US } from './contenders.mjs'
import { formatRatio } from './format.mjs'

/** Two runs of one program differ by about this much. */
export const NOISE = 1.05

export function atMost(limit, ratio, reference) {
  return { measured: `${formatRatio(ratio)} ${reference}`, goal: `at most ${limit}×`, met: ratio <= limit }
}

export const against = (name, limit, figures) => atMost(limit, figures[US].seconds / figures[name].seconds, name)

export const noWorse = (figures) => against(RELEASE, NOISE, figures)

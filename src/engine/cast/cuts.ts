import type { Cast, CastEvent } from './format.js'

/** One way in which the output could have been cut into reads. */
export interface Cut {
  name: string
  events: readonly CastEvent[]
  split(bytes: Buffer): Buffer[]
}

/** Long recordings get longer pieces, which keeps one replay under about a second. */
const MOST_PIECES = 20_000
/** Reads this close together could as well have been one. */
const SAME_MOMENT_MS = 5
const RANDOM_SEEDS = [1, 2, 3, 4]

export function cutsOf({ events }: Cast): Cut[] {
  const total = events.reduce((sum, event) => sum + (event.kind === 'output' ? event.value.length : 0), 0)
  const unit = Math.ceil(total / MOST_PIECES) || 1
  const toLineEnd = (bytes: Buffer, at: number) => bytes.indexOf('\n', at + unit - 1) + 1 || bytes.length
  return [
    { name: 'as recorded', events, split: (bytes) => [bytes] },
    { name: 'with close reads joined', events: joinOutput(events), split: (bytes) => [bytes] },
    { name: 'line by line', events, split: splitAt(toLineEnd) },
    { name: unit === 1 ? 'byte by byte' : `every ${unit} bytes`, events, split: splitAt((_, at) => at + unit) },
    ...RANDOM_SEEDS.map((seed) => ({ name: `at random (seed ${seed})`, events, split: splitAtRandom(seed, unit) })),
  ]
}

function splitAt(nextCut: (bytes: Buffer, at: number) => number): Cut['split'] {
  return (bytes) => {
    const pieces = []
    for (let at = 0; at < bytes.length; ) {
      const end = nextCut(bytes, at)
      pieces.push(bytes.subarray(at, end))
      at = end
    }
    return pieces
  }
}

function splitAtRandom(seed: number, unit: number): Cut['split'] {
  let state = seed
  return splitAt((_, at) => {
    // The Park-Miller generator: the same cuts on every run.
    state = (state * 48_271) % 2_147_483_647
    return at + 1 + (state % (unit * 4 * 2 ** seed))
  })
}

function joinOutput(events: readonly CastEvent[]): CastEvent[] {
  const joined: CastEvent[] = []
  for (const event of events) {
    const last = joined.at(-1)
    if (event.kind === 'output' && last?.kind === 'output' && event.ms - last.ms <= SAME_MOMENT_MS) {
      last.value += event.value
    } else {
      joined.push({ ...event })
    }
  }
  return joined
}

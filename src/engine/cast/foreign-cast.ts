// Recordings that another tool made, such as asciinema. They have none of our markers.
import type { CastEvent } from './format.js'

/** What a terminal sends by itself: status, attributes, modes, sizes, keyboard flags, focus, and strings such as colours. */
const REPLY = /\x1b\[(?:[?>=]?[\d;]+(?:[cnt]|\$y)|\?\d+u|[IO])|\x1b[\]P_][^\x07\x1b]*(?:\x07|\x1b\\)/g
/** Shift+F3 looks the same, so this is a reply only while a query is open. */
const POSITION_REPLY = /\x1b\[\??\d+;\d+(?:;\d+)?R/g
const POSITION_QUERY = /\x1b\[\??6n/g

export function isForeign(events: readonly CastEvent[]): boolean {
  return !events.some(({ kind }) => kind === 'format' || kind === 'nonce')
}

/** Gives the events as we would have recorded them: only a person's typing is input, and the program ends. */
export function adoptEvents(events: readonly CastEvent[]): CastEvent[] {
  const output = events.map((event) => (event.kind === 'output' ? event.value : '')).join('')
  let openQueries = output.match(POSITION_QUERY)?.length ?? 0
  const adopted = events.flatMap((event): CastEvent[] => {
    if (event.kind !== 'input') return [event]
    const value = event.value.replace(REPLY, '').replace(POSITION_REPLY, (text) => (openQueries-- > 0 ? '' : text))
    return value ? [{ ...event, value }] : []
  })
  if (events.some(({ kind }) => kind === 'exit')) return adopted
  // Such a recording stops when its program does, and only asciicast v3 tells the code.
  const { ms = 0, line = 1 } = events.at(-1) ?? {}
  return [...adopted, { kind: 'exit', value: { code: 0 }, ms, line: line + 1 }]
}

import { shorten } from '../wording.js'

/** Two lines of a row. */
const LONGEST = 60
const CONTEXT = 12

/** Shortens texts for rows. Those that would then look the same keep the place where they differ. */
export function distinctNames(texts: readonly string[]): Map<string, string> {
  const oneLine = (text: string) => text.replace(/\s+/g, ' ').trim()
  const alike = new Map<string, string[]>()
  for (const text of new Set(texts)) {
    const name = shorten(oneLine(text), LONGEST)
    alike.set(name, [...(alike.get(name) ?? []), text])
  }
  const names = new Map<string, string>()
  for (const [name, group] of alike) {
    const at = firstDifference(group.map(oneLine))
    for (const text of group) names.set(text, at === undefined ? name : around(oneLine(text), at))
  }
  return names
}

function firstDifference([first = '', ...others]: readonly string[]): number | undefined {
  for (let at = 0; at <= first.length; at++) if (others.some((other) => other[at] !== first[at])) return at
  return undefined
}

function around(text: string, at: number): string {
  const start = Math.max(0, at - 2 * CONTEXT)
  const end = at + CONTEXT
  return `${start > CONTEXT ? `${text.slice(0, CONTEXT)}…${text.slice(start, end)}` : text.slice(0, end)}…${text.slice(-CONTEXT)}`
}

import { UsageError } from '../../terminal/errors.js'
import type { Secrets } from '../../terminal/secrets.js'

const LONGEST_QUOTE = 60

/** Keeps secrets out of the usage error of a synchronous `action`. */
export function hidingSecrets<Result>(secrets: Secrets, action: () => Result): Result {
  try {
    return action()
  } catch (error) {
    if (error instanceof UsageError) {
      error.message = secrets.maskMessage(error.message)
      error.stack &&= secrets.maskMessage(error.stack)
    }
    throw error
  }
}

/** Text as an error message shows it: quoted, with control characters spelled out, and cut when long. */
export function quote(text: string): string {
  const shown = text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE).replace(/[\ud800-\udbff]$/, '')}…` : text
  return spellControls(JSON.stringify(shown))
}

/** Keeps a file's text from commanding the terminal that shows it, and from reversing the direction of writing. */
export function spellControls(text: string): string {
  return text.replace(
    /[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]/g,
    (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, '0')}`,
  )
}

/** ` Did you mean "x"?` when a candidate is close, else the candidates under `label`, else nothing. */
export function suggest(word: string, candidates: Iterable<string>, label?: string): string {
  const names = [...candidates]
  const match = findNearest(word, names)
  if (match !== undefined) return ` Did you mean "${match}"?`
  return label && names.length > 0 ? ` ${label}: ${names.slice(0, 40).join(', ')}.` : ''
}

function findNearest(word: string, candidates: readonly string[]): string | undefined {
  const simplify = (text: string) => text.toLowerCase().replace(/[-_ ]/g, '')
  const simple = simplify(word)
  if (simple.length > LONGEST_QUOTE) return undefined
  let nearest: string | undefined
  let least = Math.max(1, Math.floor(simple.length / 3)) + 1
  for (const candidate of candidates) {
    const other = simplify(candidate)
    if (Math.abs(other.length - simple.length) >= least) continue
    const distance = countEdits(simple, other)
    if (distance < least) [nearest, least] = [candidate, distance]
  }
  return nearest
}

/** Insertions, deletions, replacements and swaps of neighbours. */
function countEdits(from: string, to: string): number {
  const rows = [Array.from({ length: to.length + 1 }, (_, column) => column)]
  const cost = (row: number, column: number) => rows[row]?.[column] ?? Infinity
  for (let row = 1; row <= from.length; row++) {
    const costs = [row]
    rows.push(costs)
    for (let column = 1; column <= to.length; column++) {
      const swapped = from[row - 1] === to[column - 2] && from[row - 2] === to[column - 1]
      costs[column] = Math.min(
        cost(row - 1, column) + 1,
        cost(row, column - 1) + 1,
        cost(row - 1, column - 1) + (from[row - 1] === to[column - 1] ? 0 : 1),
        swapped ? cost(row - 2, column - 2) + 1 : Infinity,
      )
    }
  }
  return cost(from.length, to.length)
}

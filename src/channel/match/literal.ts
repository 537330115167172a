import { escapeRegex, type Finder } from './regex.js'

const NO_GROUPS = {}

export function findLiteral(literal: string, ignoreCase: boolean): Finder {
  // With no repetition in it, a native regex cannot backtrack.
  const anyCase = ignoreCase ? new RegExp(escapeRegex(literal), 'giu') : undefined
  return {
    longest: literal.length,
    spansLines: literal.includes('\n'),
    mayMatch: () => true,
    find(text, from = 0) {
      if (anyCase) anyCase.lastIndex = from
      const start = anyCase ? (anyCase.exec(text)?.index ?? -1) : text.indexOf(literal, from)
      return start < 0 ? undefined : { start, end: start + literal.length, groups: NO_GROUPS }
    },
  }
}

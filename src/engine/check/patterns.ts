import { sampleOf, sampleRegexOf } from '../recipe/captures.js'
import type { Recipe, TextPattern } from '../recipe/types.js'
import { walk } from '../recipe/walk.js'
import { quote } from '../recipe/wording.js'
import { canGrowAtEnd, capturesAsciiWord, literalsOf, requiredTextOf } from './regex-shape.js'
import type { Warning } from './warning.js'

// A CR is judged apart, since `(\r|\n)` is harmless.
const CONTROL = /[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f]/

/** Patterns that are doubtful by themselves. */
export function findDoubtfulPatterns(recipe: Recipe): Warning[] {
  return walk(recipe).flatMap(({ step: { expect, place } }) => {
    const doubt = expect && 'source' in expect ? findDoubt(expect) : undefined
    return doubt ? [{ place, ...doubt }] : []
  })
}

export function describePattern({ kind, source }: TextPattern): string {
  const written = JSON.stringify(source.source)
  return kind === 'text' ? written : `/${written.slice(1, -1).replaceAll('\\\\', '\\')}/`
}

function findDoubt(pattern: TextPattern): Omit<Warning, 'place'> | undefined {
  const sample = sampleOf(pattern)
  const shown = describePattern(pattern)
  const required = pattern.kind === 'text' ? sample : requiredTextOf(sample)
  const neverMatches = (cause: string) =>
    ({ rule: 'never-wins', message: `${shown} can never match: ${cause}.` }) as const
  if (/[\r\x1b\0]/.test(required))
    return { ...neverMatches('patterns see plain text, with no escapes, and \\n at line ends'), isError: true }
  const control = CONTROL.exec(required + (pattern.kind === 'regex' ? literalsOf(sample) : ''))?.[0]
  if (control) {
    const cure = control === '\b' ? ' In double quotes YAML reads \\b as a backspace, so use single quotes.' : ''
    const message = `${shown} has the control character ${quote(control)}, and patterns see plain text.${cure}`
    return { rule: 'never-wins', message, isError: true }
  }
  if (required.includes('\n') && (pattern.in === 'prompt' || pattern.in === 'selection')) {
    return neverMatches(`it has a newline, and the ${pattern.in} is one line`)
  }
  if (pattern.kind === 'text') return undefined
  if (sampleRegexOf(pattern).test('')) {
    return { rule: 'empty-match', message: `${shown} matches the empty string, so it waits for nothing.` }
  }
  // The prompt and the screen are tested only once the output has stopped, so nothing grows there.
  if (pattern.in === 'stream' && canGrowAtEnd(sample)) {
    const message = `${shown} could grow at its end, so it may match before the rest arrives. End it with what follows, such as \\n or \\s.`
    return { rule: 'open-ended', message }
  }
  if (capturesAsciiWord(sample)) {
    const message = `In ${shown}, \\w is ASCII only, so "José" would be captured as "Jos". For any letter, write [\\pL\\pM\\pN_].`
    return { rule: 'ascii-only', message }
  }
  return undefined
}

import { placeholders, sampleOf, sampleRegexOf } from '../recipe/captures.js'
import { slotsOf } from '../recipe/template.js'
import type { Recipe, Step, Template, TextPattern } from '../recipe/types.js'
import { durationOf } from '../recipe/values.js'
import { walk } from '../recipe/walk.js'
import { describePattern } from './patterns.js'
import { hasAssertion, leadingTextOf } from './regex-shape.js'
import type { Warning } from './warning.js'

type Verdict = Omit<Warning, 'place'> | undefined

/** Patterns of one wait that take each other's matches. */
export function findRivalPatterns(recipe: Recipe): Warning[] {
  const packHandlers = (of: Recipe): Step[] =>
    of.use.flatMap((pack) => [...pack.recipe.handlers, ...packHandlers(pack.recipe)])
  const handlers = [...recipe.handlers, ...packHandlers(recipe)]
  const waits = walk(recipe).flatMap(({ step, role }) => (role === 'step' ? [step.cases ?? [step]] : []))
  // A step may override a handler on purpose, so a handler is held only against other handlers.
  return [...waits.flatMap((cases) => judge(cases, [...cases, ...handlers])), ...judge(recipe.handlers, handlers)]
}

/** `field` holds everything that the wait listens for, in the order that breaks ties. */
function judge(own: readonly Step[], field: readonly Step[]): Warning[] {
  return own.flatMap((step, rank) => {
    for (const [rivalRank, rival] of field.entries()) {
      const conditional = rival.if ?? rival.unless ?? rival.forEach ?? rival.onMax === 'continue'
      const verdict = rival !== step && !conditional && compare(step, rival, rivalRank < rank)
      if (verdict) return [{ place: step.place, ...verdict }]
    }
    return []
  })
}

function compare(
  { expect: own, place }: Step,
  { expect: rival, place: rivalPlace }: Step,
  rivalFirst: boolean,
): Verdict {
  if (!own || !rival) return undefined
  const where = `on line ${rivalPlace.line}${rivalPlace.file === place.file ? '' : ` of ${rivalPlace.file}`}`
  if (own.kind === 'exit' && rival.kind === 'exit') {
    const { codes } = rival
    const covered = codes === 'any' || (own.codes !== 'any' && own.codes.every((code) => codes.includes(code)))
    return covered && rivalFirst ? neverWins('This exit', `the case ${where} takes it first`) : undefined
  }
  if (own.kind === 'idle' && rival.kind === 'idle') {
    const lead = millisecondsOf(own.duration) - millisecondsOf(rival.duration)
    return lead > 0 || (lead === 0 && rivalFirst)
      ? neverWins('This idle time', `the one ${where} is over first`)
      : undefined
  }
  if (!('source' in own && 'source' in rival) || own.in !== rival.in || own.gone || rival.gone) return undefined
  return compareText(own, rival, rivalFirst, `${describePattern(rival)} ${where}`)
}

function compareText(own: TextPattern, rival: TextPattern, rivalFirst: boolean, rivalName: string): Verdict {
  const beaten = () => neverWins(describePattern(own), `${rivalName} matches at the same place and comes first`)
  const rivalIsStricter = own.ignoreCase && !rival.ignoreCase
  if (own.kind === rival.kind && own.source.source === rival.source.source)
    return rivalFirst && !rivalIsStricter ? beaten() : undefined
  // What a slot will hold is not known here.
  if (slotsOf(rival.source).length > 0 || (rival.kind === 'regex' && hasAssertion(rival.source.source)))
    return undefined

  const { text, whole } = own.kind === 'text' ? { text: sampleOf(own), whole: true } : leadingTextOf(sampleOf(own))
  const found = findIn(text, rival)
  if (!found || found.end === found.start) return undefined
  if (found.start === 0 && rivalFirst && !rivalIsStricter) return beaten()
  // A rival that ends where this one does cannot be complete any sooner.
  if (own.in !== 'stream' || (whole && found.end === text.length)) return undefined
  return {
    rule: 'overlap',
    message: `${describePattern(own)} overlaps ${rivalName}, which is complete sooner. Which one wins depends on how the output is cut into reads.`,
  }
}

function findIn(text: string, pattern: TextPattern): { start: number; end: number } | undefined {
  if (pattern.kind === 'regex') return sampleRegexOf(pattern).find(text)
  const fold = (each: string) => (pattern.ignoreCase ? each.toLowerCase() : each)
  const literal = fold(sampleOf(pattern))
  const start = fold(text).indexOf(literal)
  return start === -1 ? undefined : { start, end: start + literal.length }
}

function neverWins(subject: string, cause: string): Verdict {
  return { rule: 'never-wins', message: `${subject} can never win: ${cause}.` }
}

/** NaN, which compares as nothing, for a duration that a parameter decides. */
function millisecondsOf(duration: Template): number {
  return slotsOf(duration).length > 0 ? Number.NaN : durationOf(duration, placeholders)
}

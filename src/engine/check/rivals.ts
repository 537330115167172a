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
  // A step may override a handler on purpose, so a handler is compared only with other handlers.
  return [...waits.flatMap((cases) => judge(cases, [...cases, ...handlers])), ...judge(recipe.handlers, handlers)]
}

/** `rivals` holds everything that the wait listens for, in the order that breaks ties. */
function judge(own: readonly Step[], rivals: readonly Step[]): Warning[] {
  return own.flatMap((step, rank) => {
    for (const [rivalRank, rival] of rivals.entries()) {
      const conditional = rival.if ?? rival.unless ?? rival.forEach ?? rival.onMax === 'continue'
      const verdict = rival !== step && !conditional && compare(step, rival, rivalRank < rank)
      if (verdict) return [{ place: step.place, ...verdict }]
    }
    return []
  })
}

function compare({ expect: own, place }: Step, { expect: rival, place: at }: Step, rivalFirst: boolean): Verdict {
  if (!own || !rival) return undefined
  const where = () => `on line ${at.line}${at.file === place.file ? '' : ` of ${at.file}`}`
  if (own.kind === 'exit' && rival.kind === 'exit') {
    const { codes } = rival
    const covered =
      codes === 'any' ||
      (own.codes !== 'any' &&
        own.codes.every((code) => codes.includes(code)) &&
        (own.signals ?? []).every((signal) => rival.signals?.includes(signal)))
    return covered && rivalFirst ? neverWins('This exit', `the case ${where()} takes it first`) : undefined
  }
  if (own.kind === 'idle' && rival.kind === 'idle') {
    const lead = millisecondsOf(own.duration) - millisecondsOf(rival.duration)
    return lead > 0 || (lead === 0 && rivalFirst)
      ? neverWins('This idle time', `the one ${where()} is over first`)
      : undefined
  }
  if (!('source' in own && 'source' in rival) || own.in !== rival.in || own.gone || rival.gone || rival.except)
    return undefined
  const outcome = compareText(own, rival, rivalFirst)
  if (!outcome) return undefined
  const [name, rivalName] = [describePattern(own), `${describePattern(rival)} ${where()}`]
  if (outcome === 'beaten') return neverWins(name, `${rivalName} matches at the same place and comes first`)
  return {
    rule: 'overlap',
    message: `${name} overlaps ${rivalName}, which is complete sooner. Which one wins depends on how the output is cut into reads.`,
  }
}

function compareText(own: TextPattern, rival: TextPattern, rivalFirst: boolean): 'beaten' | 'overlap' | undefined {
  const losesTies = rivalFirst && !(own.ignoreCase && !rival.ignoreCase)
  if (own.kind === rival.kind && own.source.source === rival.source.source) return losesTies ? 'beaten' : undefined
  const { text, whole } = shapeOf(own)
  const found = shapeOf(rival).findIn(text)
  if (!found || found.end === found.start) return undefined
  if (found.start === 0 && losesTies) return 'beaten'
  // A rival that ends where this one does cannot be complete any sooner.
  return own.in !== 'stream' || (whole && found.end === text.length) ? undefined : 'overlap'
}

interface Shape {
  /** What every match starts with, and whether a match is no more than that. */
  text: string
  whole: boolean
  /** Where the pattern is sure to match in `text`, whatever is around it. */
  findIn(text: string): { start: number; end: number } | undefined
}

// Cached, because every pair of patterns in a wait is compared.
const shapes = new WeakMap<TextPattern, Shape>()

function shapeOf(pattern: TextPattern): Shape {
  let shape = shapes.get(pattern)
  if (!shape) {
    const sample = sampleOf(pattern)
    const start = pattern.kind === 'text' ? { text: sample, whole: true } : leadingTextOf(sample)
    shape = { ...start, findIn: finderOf(pattern, sample) }
    shapes.set(pattern, shape)
  }
  return shape
}

function finderOf(pattern: TextPattern, sample: string): Shape['findIn'] {
  // What a slot will hold is not known here.
  if (slotsOf(pattern.source).length > 0 || (pattern.kind === 'regex' && hasAssertion(sample))) return () => undefined
  if (pattern.kind === 'regex') {
    const regex = sampleRegexOf(pattern)
    return (text) => (regex.mayMatch(text) ? regex.find(text) : undefined)
  }
  const fold = (each: string) => (pattern.ignoreCase ? each.toLowerCase() : each)
  const literal = fold(sample)
  return (text) => {
    const start = fold(text).indexOf(literal)
    return start === -1 ? undefined : { start, end: start + literal.length }
  }
}

function neverWins(subject: string, cause: string): Verdict {
  return { rule: 'never-wins', message: `${subject} can never win: ${cause}.` }
}

/** NaN where a parameter decides the duration, so that every comparison with it is false. */
function millisecondsOf(duration: Template): number {
  return slotsOf(duration).length > 0 ? Number.NaN : durationOf(duration, placeholders)
}

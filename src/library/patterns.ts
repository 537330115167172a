import { findLiteral } from '../channel/match/literal.js'
import type { Sought } from '../channel/match/near-miss.js'
import type { Finder } from '../channel/match/regex.js'
import type { Target } from '../channel/match/types.js'
import { describePattern } from '../engine/plan/labels.js'
import { escapeTemplate, renderTemplate } from '../engine/recipe/template.js'
import type { Pattern } from '../engine/recipe/types.js'
import { targetOf } from '../engine/run/candidates.js'
import { messageOf, UsageError } from '../terminal/errors.js'
import { recipeFromObject } from './plain-recipe.js'
import type { ExpectPattern } from './types.js'

/** A pattern of `expect`, ready to be looked for. */
export interface Awaited {
  target: Target
  label: string
  /** For the hint about a near miss. */
  sought?: Sought
}

const noNames = () => undefined

export function readPattern(given: ExpectPattern): Awaited {
  if (typeof given === 'string' && given !== '') {
    const label = JSON.stringify(given)
    const sought = { kind: 'text', in: 'stream', ignoreCase: false, text: given, label } as const
    return { target: { kind: 'stream', finder: findLiteral(given, false) }, label, sought }
  }
  if (given instanceof RegExp) return withRegExp(given, { kind: 'stream', finder: findRegExp(given) })
  if (given && typeof given === 'object' && 'regex' in given && given.regex instanceof RegExp) {
    const { source, flags } = given.regex
    const regExp = new RegExp(source, given.ignore_case ? `${flags.replace('i', '')}i` : flags)
    const target = targetOf(parse({ ...given, regex: '.' }), noNames)
    return withRegExp(regExp, { ...target, ...{ finder: findRegExp(regExp) } })
  }
  const pattern = parse(given)
  const awaited = { target: targetOf(pattern, noNames), label: describePattern(pattern, noNames) }
  if (!('source' in pattern) || pattern.gone) return awaited
  const { text } = renderTemplate(pattern.source, noNames, pattern.kind)
  return { ...awaited, sought: { ...pattern, label: awaited.label, text } }
}

function withRegExp({ source, flags, ignoreCase }: RegExp, target: Target): Awaited {
  const label = `/${source}/${flags}`
  if (!('finder' in target) || ('gone' in target && target.gone)) return { target, label }
  return { target, label, sought: { kind: 'regex', in: target.kind, ignoreCase, text: source, label } }
}

/** The recipe's reader checks it, so that a pattern means the same here and there. Text is not a template here. */
function parse(given: unknown): Pattern {
  const literal = (value: unknown) => (typeof value === 'string' ? escapeTemplate(value) : value)
  if (typeof given !== 'object' || given === null) {
    const found = given === '' ? 'empty text' : String(given)
    throw new UsageError(`Expected text, a RegExp or a pattern such as { exit: 0 }, found ${found}.`)
  }
  const expect = Object.fromEntries(Object.entries(given).map(([key, value]) => [key, literal(value)]))
  try {
    return recipeFromObject({ steps: [{ expect }] }).steps[0]?.expect as Pattern
  } catch (error) {
    throw new UsageError(messageOf(error).replace(/^recipe:\d+:\d+: /gm, 'Bad pattern: '))
  }
}

/** The caller's own regex runs as JavaScript runs it, with lookarounds. As in a recipe, `^` and `$` match at lines. */
function findRegExp({ source, flags }: RegExp): Finder {
  const regExp = new RegExp(source, `${flags.replace(/[gmy]/g, '')}gm`)
  return {
    longest: undefined,
    spansLines: true,
    mayMatch: () => true,
    find(text, from = 0) {
      regExp.lastIndex = from
      const found = regExp.exec(text)
      if (!found) return undefined
      const groups = Object.entries(found.groups ?? {}).filter(([, value]) => value !== undefined)
      return { start: found.index, end: regExp.lastIndex, groups: Object.fromEntries(groups) }
    },
  }
}

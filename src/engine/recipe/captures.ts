import { compileRegex, type Regex } from '../../channel/match/regex.js'
import { notesFailure } from './step-keys.js'
import { renderTemplate } from './template.js'
import type { Lookup, Recipe, Step, TextPattern } from './types.js'
import { includedBy, walk } from './walk.js'

/** Gives every name the same harmless value, to try a template before there are real ones. */
export const placeholders: Lookup = () => ({ value: '\uE000', secret: false })

const samples = new WeakMap<TextPattern, Regex>()
const capturedNames = new WeakMap<Recipe, ReadonlySet<string>>()

/** A pattern's text or regex, with placeholders in its slots. */
export function sampleOf({ source, kind }: TextPattern): string {
  return renderTemplate(source, placeholders, kind).text
}

/** A `regex` pattern, compiled with placeholders in its slots. */
export function sampleRegexOf(pattern: TextPattern): Regex {
  const regex = samples.get(pattern) ?? compileRegex(sampleOf(pattern), { ignoreCase: pattern.ignoreCase })
  samples.set(pattern, regex)
  return regex
}

/** The names that a run of this recipe can set, those of the recipes that it calls, runs or uses included. */
export function capturesOf(recipe: Recipe): ReadonlySet<string> {
  const names =
    capturedNames.get(recipe) ??
    new Set([
      ...walk(recipe).flatMap(({ step }) => namesSetBy(step)),
      ...includedBy(recipe).flatMap((included) => [...capturesOf(included)]),
    ])
  capturedNames.set(recipe, names)
  return names
}

export function namesSetBy(step: Step): string[] {
  const { capture, yield: question, expect, run } = step
  const failure = run || notesFailure(step) ? ['failure'] : []
  const groups = expect?.kind === 'regex' ? sampleRegexOf(expect).groupNames : []
  return [capture, question?.into, ...groups, ...failure].filter((name) => name !== undefined)
}

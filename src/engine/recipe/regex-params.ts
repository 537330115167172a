import { messageOf, UsageError } from '../../terminal/errors.js'
import { RegexBudget } from './regex-budget.js'
import { slotsOf } from './template.js'
import type { Binding, Recipe, Step, TextPattern, Value } from './types.js'
import { textsOf } from './values.js'
import { lineageOf, walk } from './walk.js'

/** A parameter, or the keys of one, that `| regex` inserts. */
interface RegexUse {
  name: string
  /** The one entry of a map that is meant. */
  entry?: string
  keys?: boolean
}

// Cached, because a `call` in a loop binds its parameters in every iteration.
const usesByRecipe = new WeakMap<Recipe, RegexUse[]>()

/** Holds a caller's regexes to the rules for the recipe's own, so that a bad one is refused before anything starts. */
export function assertRegexParams(recipe: Recipe, bindings: ReadonlyMap<string, Binding>): void {
  const budget = new RegexBudget()
  const uses = usesByRecipe.get(recipe) ?? findUses(recipe)
  usesByRecipe.set(recipe, uses)
  for (const use of uses) {
    const binding = bindings.get(use.name)
    try {
      for (const source of binding ? sourcesIn(binding.value, use) : []) budget.admit(source)
    } catch (error) {
      throw new UsageError(`Parameter "${use.name}": ${binding?.secret ? 'not a usable regex.' : messageOf(error)}`)
    }
  }
}

function findUses(recipe: Recipe): RegexUse[] {
  const uses = walk(recipe).flatMap((visit) => {
    const slots = regexesOf(visit.step)
      .flatMap(({ source }) => slotsOf(source))
      .filter(({ filter }) => filter === 'regex')
    return slots.map((slot): RegexUse => {
      const [base = '', field] = slot.name.split('.')
      const loop = lineageOf(visit).find(({ step }) => step.forEach?.as === base)?.step.forEach
      const [name = '', entry] = (loop?.list ?? slot.name).split('.')
      return { name, entry, keys: loop && field === 'key' }
    })
  })
  return [...new Map(uses.map((use) => [JSON.stringify(use), use])).values()]
}

function regexesOf({ expect, if: when = [], unless = [] }: Step): TextPattern[] {
  const awaited = expect && 'source' in expect ? [expect, expect.except] : []
  const tested = [...when, ...unless].map(({ matches }) => matches)
  return [...awaited, ...tested].flatMap((pattern) => (pattern?.kind === 'regex' ? pattern : []))
}

function sourcesIn(value: Value, { entry, keys }: RegexUse): string[] {
  if (!(value instanceof Map)) return textsOf(value)
  return keys ? [...value.keys()] : textsOf(entry === undefined ? value : (value.get(entry) ?? null))
}

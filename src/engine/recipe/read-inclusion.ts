import { placeholders } from './captures.js'
import type { Node } from './document.js'
import { readEntries, readText } from './fields.js'
import { assertParam, assertRequired, bindArguments } from './params.js'
import { atPlace, formatPlace, refuse } from './recipe-error.js'
import type { Scope } from './scope.js'
import { namesIn } from './template.js'
import type { Argument, Inclusion, Place, Recipe } from './types.js'
import { jumpsOf, runsOnlyOthers, walk } from './walk.js'

/** Loads the recipe that another names at `place`. */
export type Include = (reference: string, place: Place) => Recipe

/** What reading a step needs from the recipe around it. */
export interface Loading {
  scope: Scope
  include: Include
  readInPlace(node: Node, caller: Scope): Pick<Inclusion, 'recipe' | 'inherits'>
}

export function readRun(target: Node, given: Node | undefined, loading: Loading): Inclusion {
  const inclusion = readInclusion(target, given, loading)
  const { recipe } = inclusion
  if (recipe.spawn || runsOnlyOthers(recipe)) return inclusion
  refuse(
    target.place,
    target.fields
      ? 'This recipe has no `spawn`, and `run` gives it a terminal of its own. For this terminal, use `steps`.'
      : `"${recipe.name}" has no \`spawn\`, so \`run\` has nothing to start. For this terminal, use \`call\`.`,
  )
}

export function readCall(target: Node, given: Node | undefined, loading: Loading): Inclusion {
  const inclusion = readInclusion(target, given, loading)
  const { name, steps } = inclusion.recipe
  if (steps.length === 0) refuse(target.place, `"${name}" has no steps to call. Name a handler pack in \`use\`.`)
  return inclusion
}

export function readPack(node: Node, loading: Loading): Inclusion {
  const inclusion = readInclusion(node.fields?.get('pack') ?? node, node.fields?.get('with'), loading)
  const { name, handlers, use } = inclusion.recipe
  if (handlers.length + use.length === 0)
    refuse(node.place, `"${name}" has no handlers to use. Run its steps with \`call\`.`)
  const parts = walk({ handlers, steps: [] }).map(({ step }) => step)
  const ids = new Set(parts.map(({ id }) => id))
  const leaving = parts.find((step) => jumpsOf(step).some((id) => !ids.has(id)))
  if (leaving) {
    refuse(
      node.place,
      `"${name}" cannot be a pack: its handler at ${formatPlace(leaving.place)} goes to a step, and a pack's steps do not run.`,
    )
  }
  return inclusion
}

function readInclusion(target: Node, given: Node | undefined, loading: Loading): Inclusion {
  const { place } = target
  const { scope, include, readInPlace } = loading
  const loaded = target.fields ? readInPlace(target, scope) : { recipe: include(readText(target), place) }
  const { recipe } = loaded
  const values = readEntries(given, (node, name) => {
    atPlace(node.keyPlace ?? node.place, () => assertParam(recipe, name))
    const argument = readArgument(node, scope)
    const param = recipe.params.get(name)
    if (param && namesIn(argument).length === 0) {
      // A value that is written out can be checked at once, without the other parameters.
      const alone = {
        recipe: { ...recipe, params: new Map([[name, param]]) },
        with: new Map([[name, argument]]),
        place,
      }
      atPlace(node.place, () => bindArguments(alone, placeholders))
    }
    return argument
  })
  atPlace(place, () => assertRequired(recipe, values))
  return { ...loaded, with: values, place }
}

function readArgument(node: Node, scope: Scope): Argument {
  if (node.items) return node.items.map((item) => readArgument(item, scope))
  return node.fields ? readEntries(node, (field) => readArgument(field, scope)) : scope.readTemplate(node)
}

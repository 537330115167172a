import { placeholders } from './captures.js'
import type { Node } from './document.js'
import { readEntries, readText } from './fields.js'
import { assertParam, assertRequired, bindArguments } from './params.js'
import { atPlace, formatPlace, refuse } from './recipe-error.js'
import type { Scope } from './scope.js'
import { namesIn } from './template.js'
import type { Argument, Inclusion, Place, Recipe } from './types.js'
import { jumpsOf, walk } from './walk.js'

/** Loads the recipe that another names at `place`. */
export type Include = (reference: string, place: Place) => Recipe

export function readCall(target: Node, given: Node | undefined, scope: Scope, include: Include): Inclusion {
  const inclusion = readInclusion(target, given, scope, include)
  const { name, steps } = inclusion.recipe
  if (steps.length === 0) refuse(target.place, `"${name}" has no steps to call. Name a handler pack in \`use\`.`)
  return inclusion
}

export function readPack(node: Node, scope: Scope, include: Include): Inclusion {
  const inclusion = readInclusion(node.fields?.get('pack') ?? node, node.fields?.get('with'), scope, include)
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

function readInclusion(target: Node, given: Node | undefined, scope: Scope, include: Include): Inclusion {
  const { place } = target
  const recipe = include(readText(target), place)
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
  return { recipe, with: values, place }
}

function readArgument(node: Node, scope: Scope): Argument {
  if (node.items) return node.items.map((item) => readArgument(item, scope))
  return node.fields ? readEntries(node, (field) => readArgument(field, scope)) : scope.readTemplate(node)
}

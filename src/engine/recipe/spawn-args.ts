import { basename } from 'node:path'
import type { Recipe } from './types.js'
import { walk } from './walk.js'

/** Puts in, after the program's name, the `spawn_args` of every recipe that will talk with it. */
export function withSpawnArgs([program = '', ...args]: readonly string[], recipe: Recipe): string[] {
  const name = basename(program).replace(/\.exe$/i, '')
  const byFile = new Map(onSameTerminal(recipe).map(({ file, spawnArgs }) => [file, spawnArgs?.get(name) ?? []]))
  return [program, ...[...byFile.values()].flat(), ...args]
}

function onSameTerminal(recipe: Recipe): Recipe[] {
  const inclusions = [...recipe.use, ...walk(recipe).flatMap(({ step }) => step.call ?? [])]
  return [recipe, ...inclusions.flatMap((inclusion) => onSameTerminal(inclusion.recipe))]
}

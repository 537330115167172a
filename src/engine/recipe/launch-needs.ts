// What called recipes and packs need of the program that their caller starts.
import { basename } from 'node:path'
import { slotsOf } from './template.js'
import type { Recipe } from './types.js'
import { walk } from './walk.js'

/** Puts in, after the program's name, the `spawn_args` of every recipe that will talk with it. */
export function withSpawnArgs([program = '', ...args]: readonly string[], recipe: Recipe): string[] {
  const name = basename(program).replace(/\.exe$/i, '')
  const byFile = new Map(onSameTerminal(recipe).map(({ file, spawnArgs }) => [file, spawnArgs?.get(name) ?? []]))
  return [program, ...[...byFile.values()].flat(), ...args]
}

/** A pack's parameters may come from captures, so only its fixed variables are known before the start. */
export function envOfPacks(recipe: Recipe): Record<string, string> {
  const packs = onSameTerminal(recipe).flatMap(({ use }) => use.map((pack) => pack.recipe))
  const variables = packs.flatMap(({ spawn, env }) => (spawn ? [] : [...env]))
  const fixed = variables.filter(([, value]) => slotsOf(value).length === 0)
  return Object.fromEntries(fixed.map(([name, { parts }]) => [name, parts.join('')]))
}

function onSameTerminal(recipe: Recipe): Recipe[] {
  const inclusions = [...recipe.use, ...walk(recipe).flatMap(({ step }) => step.call ?? [])]
  return [recipe, ...inclusions.flatMap((inclusion) => onSameTerminal(inclusion.recipe))]
}

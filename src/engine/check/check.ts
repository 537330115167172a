import type { Recipe } from '../recipe/types.js'
import { findDoubtfulPatterns } from './patterns.js'
import { findRivalPatterns } from './rivals.js'
import { findUnquotedValues } from './shell-values.js'
import { findUnreachableSteps } from './unreachable.js'
import { findImpossibleGuards, findUnusedParams } from './usage.js'
import type { Warning } from './warning.js'

const RULES = [
  findUnreachableSteps,
  findUnusedParams,
  findImpossibleGuards,
  findDoubtfulPatterns,
  findRivalPatterns,
  findUnquotedValues,
]

/** Likely mistakes in a recipe that loads, in the order of its lines. Those of called recipes are left to them. */
export function checkRecipe(recipe: Recipe): Warning[] {
  return RULES.flatMap((rule) => rule(recipe)).sort(
    (a, b) => a.place.line - b.place.line || a.place.column - b.place.column,
  )
}

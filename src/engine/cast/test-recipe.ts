import { isDeepStrictEqual } from 'node:util'
import { MASK } from '../../terminal/secrets.js'
import { bindParams } from '../recipe/params.js'
import type { Binding, Recipe } from '../recipe/types.js'
import type { RunResult } from '../run/types.js'
import { cutsOf } from './cuts.js'
import type { Mismatch } from './expected-input.js'
import { type Cast, findMarker } from './format.js'
import { type Replay, replay } from './replay.js'

export interface Difference {
  /** How the output was cut. */
  cut: string
  message: string
  result: RunResult
}

/** Replays a recording against a recipe, cut in each way, and stops at the first difference. */
export async function testRecipe(
  recipe: Recipe,
  cast: Cast,
  given: Readonly<Record<string, unknown>>,
): Promise<{ replays: number; difference?: Difference; captures?: RunResult['captures'] }> {
  const params = bindWithMasks(recipe, given, findMarker(cast, 'secrets') ?? [])
  let first: RunResult | undefined
  let replays = 0
  for (const cut of cutsOf(cast)) {
    const played = await replay(recipe, params, cast, cut)
    replays++
    first ??= played.result
    const message = describeDifference(played, cast, first)
    if (message) return { replays, difference: { cut: cut.name, message, result: played.result } }
  }
  return { replays, captures: first?.captures }
}

/** The recording has a mask for each secret, so a stand-in is bound, unchecked. */
function bindWithMasks(
  recipe: Recipe,
  given: Readonly<Record<string, unknown>>,
  recorded: readonly string[],
): Map<string, Binding> {
  const masked = [...recipe.params]
    .filter(([name, { secret, required, type }]) => {
      // The questions in a map, and the length of a list, still have to be given.
      if (type === 'map' || type === 'list') return false
      return recorded.includes(name) || (secret && required && !(name in given))
    })
    .map(([name]) => name)
  const isKept = ([name]: [string, unknown]) => !masked.includes(name)
  const params = bindParams(
    { ...recipe, params: new Map([...recipe.params].filter(isKept)) },
    Object.fromEntries(Object.entries(given).filter(isKept)),
  )
  for (const [name, binding] of params) binding.secret ||= recorded.includes(name)
  // The mask itself lets a pattern find a secret in the output. Several secrets have to be told apart.
  for (const name of masked) params.set(name, { value: masked.length > 1 ? `*${name}*` : MASK, secret: true })
  return params
}

function describeDifference({ result, mismatch, refusal }: Replay, cast: Cast, first: RunResult): string | undefined {
  const status = findMarker(cast, 'status') ?? 'completed'
  if (!mismatch && result.status === status) return describeCaptures(result, first)
  if (refusal) return `The recipe refuses the recorded answer: ${refusal}`
  if (mismatch) return describeMismatch(mismatch, cast.file)
  return `The recorded run ended as ${status}, and this one as ${result.status}.`
}

function describeCaptures(result: RunResult, first: RunResult): string | undefined {
  const names = Object.keys({ ...first.captures, ...result.captures })
  const name = names.find((each) => !isDeepStrictEqual(first.captures[each], result.captures[each]))
  if (name === undefined) return undefined
  return [
    `The capture "${name}" depends on how the output is cut.`,
    `  as recorded: ${show(first.captures[name])}`,
    `  with this cut: ${show(result.captures[name])}`,
  ].join('\n')
}

function describeMismatch({ recorded, typed, line }: Mismatch, file: string): string {
  return [
    `What the recipe types differs from ${line === undefined ? file : `${file}:${line}`}.`,
    `  recording: ${show(recorded)}`,
    `  recipe:    ${show(typed)}`,
  ].join('\n')
}

function show(value: unknown): string {
  const text = JSON.stringify(value) ?? 'nothing'
  return text.length > 400 ? `${text.slice(0, 200)} ... ${text.slice(-200)}` : text
}

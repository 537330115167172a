import { mentions } from '../dialogue/words/words.js'
import { toJson } from '../engine/recipe/template.js'
import type { Value } from '../engine/recipe/types.js'
import { MASK, type Secrets } from '../terminal/secrets.js'
import { clip } from './clip.js'
import type { RecipeRequest } from './describe-request.js'

const MOST_VALUE_BYTES = 20_000

/**
 * The parameters of a run that are not at their defaults, as `name=value`, masked. A row has room only for the two ends
 * of this, so the required ones stand there: the longest last, and the others first.
 */
export function describeGivenParams({ recipe, params }: RecipeRequest, secrets: Secrets): string | undefined {
  const given = [...params].flatMap(([name, { value, secret }]) => {
    const { default: preset, required = true } = recipe.params.get(name) ?? {}
    if (preset !== undefined && toJson(preset) === toJson(value)) return []
    const isPassword = secret || (typeof value === 'string' && mentions(name.replaceAll('_', ' '), 'password'))
    // Masked first, so that no cut leaves a part of a secret.
    const shown = isPassword ? MASK : clip(secrets.mask(textOf(value)), MOST_VALUE_BYTES)
    return { text: `${name}=${shown}`, required }
  })
  const required = given.filter((each) => each.required).sort((a, b) => a.text.length - b.text.length)
  const ordered = [...required.slice(0, -1), ...given.filter((each) => !each.required), ...required.slice(-1)]
  return ordered.map(({ text }) => text).join(' ') || undefined
}

const textOf = (value: Value) => (typeof value === 'string' && /^[\w@%+=:,./-]+$/.test(value) ? value : toJson(value))

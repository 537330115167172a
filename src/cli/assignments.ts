import { assertParam } from '../engine/recipe/params.js'
import type { Recipe } from '../engine/recipe/types.js'
import { quote } from '../engine/recipe/wording.js'
import { UsageError } from '../terminal/errors.js'
import { readSecret } from './secret-variables.js'

/** `name=value`, or `name.KEY=value`. A file gives a list its lines all at once. */
export interface Assignment {
  name: string
  key: string | undefined
  value: string | string[]
}

export function parseAssignment(recipe: Recipe, arg: string): Assignment {
  const [, name, key, value = ''] = /^([^=.]+)(?:\.([^=]*))?=(.*)$/s.exec(arg) ?? []
  if (name !== undefined && recipe.params.has(name)) return { name, key, value }
  // It may be the rest of a secret that the shell has split at a space.
  const mayBeSecret = [...recipe.params.values()].some(({ secret }) => secret)
  if (name !== undefined) assertParam(recipe, name)
  const found = mayBeSecret ? 'an argument without =. Put a value that has spaces in quotes' : quote(arg)
  throw new UsageError(`Expected a parameter as name=value, found ${found}.`)
}

/** Reads `name=value` arguments for `bindParams`. A list repeats its name, and a map has `name.KEY=value`. */
export function parseAssignments(
  recipe: Recipe,
  args: readonly string[],
  fromFiles: readonly Assignment[] = [],
): Record<string, unknown> {
  const given = new Map<string, string | string[] | Map<string, string | string[]>>()
  for (const { name, key, value } of [...args.map((arg) => parseAssignment(recipe, arg)), ...fromFiles]) {
    const type = recipe.params.get(name)?.type
    const earlier = given.get(name)
    if (type === 'map') {
      if (key === undefined) throw new UsageError(`Parameter "${name}" is a map. Give each entry as ${name}.KEY=value.`)
      const entries = earlier instanceof Map ? earlier : new Map<string, string | string[]>()
      const answers = entries.get(key)
      given.set(name, entries.set(key, answers === undefined ? value : [answers, value].flat()))
    } else if (key !== undefined) {
      throw new UsageError(`Parameter "${name}" is not a map. Give it as ${name}=value.`)
    } else if (earlier === undefined) {
      given.set(name, type === 'list' ? [value].flat() : value)
    } else if (Array.isArray(earlier)) {
      given.set(name, earlier.concat(value))
    } else {
      throw new UsageError(`Parameter "${name}" is given twice, and only a list may be.`)
    }
  }
  return Object.fromEntries(given)
}

/** Reads `--secret param=ENV` options: the values for `bindParams`, and the environment without those variables. */
export function resolveSecrets(options: readonly string[] = []): {
  secrets: Record<string, string>
  env: NodeJS.ProcessEnv
} {
  const secrets = new Map<string, string>()
  const env = { ...process.env }
  for (const option of options) {
    const [, param, variable] = /^([^=]+)=(.*)$/s.exec(option) ?? []
    // The option is not repeated in the message: it may hold the secret itself.
    if (param === undefined || variable === undefined) {
      throw new UsageError('--secret takes param=ENV, where ENV is the name of an environment variable, not its value.')
    }
    if (secrets.has(param)) throw new UsageError(`--secret ${param} is given twice.`)
    secrets.set(param, readSecret(variable, { mayBeEmpty: true }))
    delete env[variable]
  }
  return { secrets: Object.fromEntries(secrets), env }
}

/** The one RECIPE that a command takes. */
export function soleRecipe(command: string, positionals: readonly string[]): string {
  const [reference] = positionals
  if (reference !== undefined && positionals.length === 1) return reference
  throw new UsageError(`Expected one recipe, as in: dsh-expect ${command} RECIPE`)
}

import { UsageError } from '../../terminal/errors.js'
import { homeFolder } from '../../terminal/platform/index.js'
import { Secrets } from '../../terminal/secrets.js'
import { assertUsable } from './param-uses.js'
import { toParamValue } from './param-value.js'
import { assertRegexParams } from './regex-params.js'
import { soleNameOf } from './template.js'
import type { Binding, Inclusion, Lookup, Recipe } from './types.js'
import { evaluate } from './values.js'
import { hidingSecrets, quote, suggest } from './wording.js'

type Supplied = { value: unknown; secret: boolean }

/** Checks a caller's values and fills in defaults. `secrets` maps a parameter to its resolved value. */
export function bindParams(
  recipe: Recipe,
  given: Readonly<Record<string, unknown>>,
  secrets: Readonly<Record<string, string>> = {},
): Map<string, Binding> {
  const supplied = new Map<string, Supplied>()
  for (const [name, value] of Object.entries(given)) {
    if (value !== undefined && value !== null) supplied.set(name, { value, secret: false })
  }
  for (const [name, value] of Object.entries(secrets)) {
    if (supplied.has(name)) throw new UsageError(`Parameter "${name}" is given both as a value and as a secret.`)
    supplied.set(name, { value, secret: true })
  }
  const hidden = [...supplied].flatMap(([name, { value, secret }]) =>
    secret || recipe.params.get(name)?.secret ? [value].flat().filter((each) => typeof each === 'string') : [],
  )
  return hidingSecrets(new Secrets(hidden), () => {
    const bindings = bind(recipe, supplied)
    assertUsable(recipe, bindings)
    return bindings
  })
}

/** The names that another recipe sees: its `with`, its own defaults, and, if it is written in place, the caller's. */
export function bindArguments(inclusion: Inclusion, lookup: Lookup): Map<string, Binding> {
  const supplied = new Map<string, Binding>()
  for (const [name, argument] of inclusion.with) {
    const passedName = 'parts' in argument ? soleNameOf(argument) : undefined
    const binding = passedName === undefined ? evaluate(argument, lookup) : lookup(passedName)
    if (binding) supplied.set(name, binding)
  }
  const bindings = bind(inclusion.recipe, supplied)
  for (const name of inclusion.inherits ?? []) {
    const binding = lookup(name)
    if (binding) bindings.set(name, binding)
  }
  return bindings
}

function bind(recipe: Recipe, supplied: ReadonlyMap<string, Supplied>): Map<string, Binding> {
  for (const name of supplied.keys()) assertParam(recipe, name)
  assertRequired(recipe, supplied)
  const bindings = new Map<string, Binding>()
  for (const [name, param] of recipe.params) {
    const given = supplied.get(name)
    const secret = param.secret || given?.secret === true
    const value = given ? toParamValue(name, param, given.value, secret) : param.default
    if (value !== undefined)
      bindings.set(name, { value: param.type === 'path' ? expandHome(String(value)) : value, secret })
  }
  assertRegexParams(recipe, bindings)
  return bindings
}

/** A program that is started without a shell would get the `~` as it is. */
function expandHome(path: string): string {
  return path.replace(/^~(?=\/|$)/, () => {
    const home = homeFolder()
    if (!home) throw new UsageError(`${quote(path)} starts with ~, and this user has no home directory. Set HOME.`)
    return home
  })
}

export function assertParam(recipe: Recipe, name: string): void {
  if (recipe.params.has(name)) return
  const advice = suggest(name, recipe.params.keys(), 'Its parameters') || ' It takes none.'
  throw new UsageError(`Recipe "${recipe.name}" has no parameter ${quote(name)}.${advice}`)
}

export function assertRequired(recipe: Recipe, supplied: ReadonlyMap<string, unknown>): void {
  const missing = [...recipe.params]
    .filter(([name, param]) => param.required && !supplied.has(name))
    .map(([name, { secret, description }]) => {
      const note = [secret && 'secret', description?.trim().replace(/\.$/, '')].filter(Boolean).join('; ')
      return note ? `"${name}" (${note})` : `"${name}"`
    })
  if (missing.length === 0) return
  throw new UsageError(
    `Recipe "${recipe.name}" needs the parameter${missing.length > 1 ? 's' : ''} ${missing.join(', ')}.`,
  )
}

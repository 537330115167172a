import { Ajv, type ErrorObject } from 'ajv'
import { UsageError } from '../terminal/errors.js'
import type { ObjectSchema, Schema } from './types.js'

const KINDS = {
  object: 'an object',
  array: 'a list',
  string: 'a string',
  number: 'a number, 0 or more',
  integer: 'a whole number, 0 or more',
  boolean: 'true or false',
}

let ajv: Ajv | undefined

/** The check returns the arguments without nulls, which some models send for what they leave out. */
export function argumentChecker(schema: ObjectSchema): (given: unknown) => unknown {
  const strict = tighten(schema)
  return (given) => {
    const args = withoutNulls(given ?? {}, schema)
    ajv ??= new Ajv({ verbose: true, allErrors: true, meta: false, validateSchema: false })
    if (ajv.validate(strict, args)) return args
    // A misspelt argument explains a missing one.
    const errors = ajv.errors as [ErrorObject]
    throw new UsageError(describeError(errors.find(({ keyword }) => keyword !== 'required') ?? errors[0]))
  }
}

/** Adds the rules that not every host accepts in a published schema. */
function tighten({ properties, items, ...rest }: Schema): object {
  const tightened = Object.entries(properties ?? {}).map(([name, schema]) => [name, tighten(schema)])
  return {
    ...rest,
    ...((rest.type === 'number' || rest.type === 'integer') && { minimum: 0 }),
    ...(items && { items: tighten(items) }),
    ...(properties && { properties: Object.fromEntries(tightened), additionalProperties: false }),
  }
}

function withoutNulls(given: unknown, { properties, items }: Schema = {}): unknown {
  if (Array.isArray(given)) return given.map((item) => withoutNulls(item, items))
  if (typeof given !== 'object' || !given || !properties) return given
  const present = Object.entries(given).filter(([, value]) => value != null)
  return Object.fromEntries(present.map(([name, value]) => [name, withoutNulls(value, properties[name])]))
}

function describeError({ keyword, instancePath, params, parentSchema, data }: ErrorObject): string {
  const { type = 'object', properties = {}, enum: choices = [] } = parentSchema as Schema
  const name = instancePath
    .slice(1)
    .replace(/\/(\d+)/g, '[$1]')
    .replaceAll('/', '.')
  const inside = name && `${name}.`
  if (keyword === 'required') return `${inside}${params.missingProperty} is required`
  if (keyword === 'additionalProperties') {
    return `unknown argument "${inside}${params.additionalProperty}"; expected one of ${Object.keys(properties).join(', ')}`
  }
  if (keyword === 'enum') return `${name}: expected one of ${choices.join(', ')}, found ${JSON.stringify(data)}`
  return `${name || 'arguments'}: expected ${KINDS[type]}, found ${describeValue(data)}`
}

// Text is never quoted back: it may be a secret in the wrong place.
function describeValue(value: unknown): string {
  if (typeof value === 'string') return KINDS.string
  if (typeof value !== 'object' || value === null) return String(value)
  return Array.isArray(value) ? KINDS.array : KINDS.object
}

/** For arguments that would be silently ignored in this form of a call. */
export function refuseArguments<Args>(args: Args, names: readonly (keyof Args & string)[], why: string): void {
  const given = names.find((name) => args[name] !== undefined && args[name] !== '' && args[name] !== false)
  if (given) throw new UsageError(`${given} ${why}`)
}

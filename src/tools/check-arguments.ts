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

/** Returns the arguments without nulls, which some models send for what they leave out. */
export function checkArguments(schema: ObjectSchema, given: unknown): Record<string, unknown> {
  checkValue('arguments', { type: 'object' }, given ?? {})
  const args = Object.fromEntries(Object.entries(given ?? {}).filter(([, value]) => value != null))
  for (const [name, value] of Object.entries(args)) {
    const expected = Object.hasOwn(schema.properties, name) ? schema.properties[name] : undefined
    if (!expected) {
      throw new UsageError(`unknown argument "${name}"; expected one of ${Object.keys(schema.properties).join(', ')}`)
    }
    checkValue(name, expected, value)
  }
  const missing = schema.required?.find((name) => !(name in args))
  if (missing) throw new UsageError(`${missing} is required`)
  return args
}

function checkValue(name: string, schema: Schema, value: unknown): void {
  if (schema.type && !isOfType(schema.type, value)) {
    throw new UsageError(`${name}: expected ${KINDS[schema.type]}, found ${describeValue(value)}`)
  }
  if (schema.enum && !schema.enum.includes(String(value))) {
    throw new UsageError(`${name}: expected one of ${schema.enum.join(', ')}, found ${JSON.stringify(value)}`)
  }
  if (schema.items && Array.isArray(value)) {
    for (const [index, item] of value.entries()) checkValue(`${name}[${index}]`, schema.items, item)
  }
}

function isOfType(type: keyof typeof KINDS, value: unknown): boolean {
  if (type === 'array') return Array.isArray(value)
  if (type === 'object') return typeof value === 'object' && value !== null && !Array.isArray(value)
  if (type === 'number') return Number.isFinite(value) && Number(value) >= 0
  if (type === 'integer') return Number.isSafeInteger(value) && Number(value) >= 0
  return typeof value === type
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

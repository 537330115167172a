import { UsageError } from '../terminal/errors.js'
import type { Schema } from './types.js'

const KINDS = {
  object: 'an object',
  array: 'a list',
  string: 'a string',
  number: 'a number, 0 or more',
  integer: 'a whole number, 0 or more',
  boolean: 'true or false',
}

/**
 * Returns the arguments without nulls, which some models send for what they leave out. It also refuses negative numbers
 * and unknown names, which not every host lets a schema say. ajv would take longer to compile this than a command runs.
 */
export const checkArguments = (schema: Schema, given: unknown): unknown => checked(given ?? {}, schema, '')

function checked(value: unknown, schema: Schema, name: string): unknown {
  const { type, enum: choices, items, properties } = schema
  if (type && !isOfType(value, type)) {
    throw new UsageError(`${name || 'arguments'}: expected ${KINDS[type]}, found ${describeValue(value)}`)
  }
  if (choices && !choices.includes(value as string)) {
    throw new UsageError(`${name}: expected one of ${choices.join(', ')}, found ${JSON.stringify(value)}`)
  }
  if (items && Array.isArray(value)) return value.map((item, index) => checked(item, items, `${name}[${index}]`))
  return properties ? checkedFields(value as object, schema, name && `${name}.`) : value
}

function checkedFields(given: object, { properties = {}, required = [] }: Schema, prefix: string): object {
  const fields: Record<string, unknown> = {}
  for (const [name, value] of Object.entries(given)) {
    if (value == null) continue
    if (!Object.hasOwn(properties, name)) {
      throw new UsageError(`unknown argument "${prefix}${name}"; expected one of ${Object.keys(properties).join(', ')}`)
    }
    fields[name] = checked(value, properties[name] as Schema, prefix + name)
  }
  // This comes last, because a misspelt argument explains a missing one.
  const missing = required.find((name) => !(name in fields))
  if (missing) throw new UsageError(`${prefix}${missing} is required`)
  return fields
}

function isOfType(value: unknown, type: keyof typeof KINDS): boolean {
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

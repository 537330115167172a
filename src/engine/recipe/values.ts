import { UsageError } from '../../terminal/errors.js'
import { renderTemplate } from './template.js'
import type { Binding, Guard, Lookup, Template, Value } from './types.js'
import { quote } from './wording.js'

const UNIT_MS: Record<string, number> = { ms: 1, s: 1000, m: 60_000, h: 3_600_000 }

/** `NAME.field` is looked up under that whole name first, then as a field of the map `NAME`. */
export function lookupIn(bindings: ReadonlyMap<string, Binding>): Lookup {
  return (name) => {
    const whole = bindings.get(name)
    const dot = whole ? -1 : name.indexOf('.')
    if (dot === -1) return whole
    const owner = bindings.get(name.slice(0, dot))
    const value = owner?.value instanceof Map ? owner.value.get(name.slice(dot + 1)) : undefined
    return owner && value !== undefined ? { value, secret: owner.secret } : undefined
  }
}

export function guardHolds(step: { if?: Guard; unless?: Guard }, lookup: Lookup): boolean {
  const holds = (guard: Guard) =>
    guard.every(({ name, equals }) => {
      const value = lookup(name)?.value
      return equals === undefined ? isTruthy(value) : value === equals
    })
  return (!step.if || holds(step.if)) && !(step.unless && holds(step.unless))
}

function isTruthy(value: Value | undefined): boolean {
  if (value === undefined) return false
  if (typeof value === 'string') return value !== '' && value.toLowerCase() !== 'false'
  // A loop that captured nothing leaves a list of nulls.
  return 'size' in value ? value.size > 0 : value.some((entry) => entry !== null)
}

/** Milliseconds; `Infinity` for `none`. */
export function durationOf(template: Template, lookup: Lookup): number {
  const { text, secret } = renderTemplate(template, lookup, 'text')
  if (text === 'none') return Infinity
  const [, amount, unit = 's'] = /^(\d+(?:\.\d+)?|\.\d+) ?(ms|s|m|h)?$/.exec(text) ?? []
  if (amount === undefined) {
    throw new UsageError(`Expected a duration such as 500ms, 30s, 2m, 1h or none, found ${show(text, secret)}.`)
  }
  return Math.round(Number(amount) * (UNIT_MS[unit] ?? 1))
}

export function countOf(template: Template, lookup: Lookup): number {
  const { text, secret } = renderTemplate(template, lookup, 'text')
  if (!/^\d+$/.test(text)) throw new UsageError(`Expected a whole number, found ${show(text, secret)}.`)
  return Number(text)
}

/** Every scalar in a value. The keys of a map are not among them. */
export function textsOf(value: Value | null): string[] {
  if (value === null) return []
  return typeof value === 'string' ? [value] : [...value.values()].flatMap(textsOf)
}

/** Undefined when the text is no flag. */
export function parseFlag(text: string): boolean | undefined {
  if (/^(true|yes|on)$/i.test(text)) return true
  return /^(false|no|off)$/i.test(text) ? false : undefined
}

/** A value for an error message. */
export function show(text: string, secret: boolean): string {
  return secret ? 'a secret value' : quote(text)
}

import { compileRegex, type Regex } from '../../channel/match/regex.js'
import { UsageError } from '../../terminal/errors.js'
import { itemsOf, namesIn, renderTemplate, requireBinding, soleNameOf } from './template.js'
import type { Argument, Binding, Guard, Lookup, Step, Template, TextPattern, Value } from './types.js'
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
    guard.every(({ name, equals, matches }) => {
      const value = lookup(name)?.value
      if (matches) return textsOf(value ?? null).some((text) => regexOf(matches, lookup).test(text))
      return equals === undefined ? isTruthy(value) : value === equals
    })
  return (!step.if || holds(step.if)) && !(step.unless && holds(step.unless))
}

export function regexOf({ source, ignoreCase }: TextPattern, lookup: Lookup): Regex {
  return compileRegex(renderTemplate(source, lookup, 'regex').text, { ignoreCase })
}

function isTruthy(value: Value | undefined): boolean {
  if (value === undefined) return false
  if (typeof value === 'string') return value !== '' && value.toLowerCase() !== 'false'
  // A loop that captured nothing leaves a list of nulls.
  return 'size' in value ? value.size > 0 : value.some((entry) => entry !== null)
}

export const A_DURATION = 'a duration such as 500ms, 30s, 2m, 1h or none'

/** Milliseconds; `Infinity` for `none`, and undefined when the text is no duration. */
export function parseDuration(text: string): number | undefined {
  if (text === 'none') return Infinity
  const [, amount, unit = 's'] = /^(\d+(?:\.\d+)?|\.\d+) ?(ms|s|m|h)?$/.exec(text) ?? []
  return amount === undefined ? undefined : Math.round(Number(amount) * (UNIT_MS[unit] ?? 1))
}

/** Caches the value of a template that has no slots, since a step's numbers are needed at every prompt. */
function keepingConstants(read: (template: Template, lookup: Lookup) => number): typeof read {
  const constants = new WeakMap<Template, number>()
  return (template, lookup) => {
    const known = constants.get(template)
    if (known !== undefined) return known
    const value = read(template, lookup)
    if (template.parts.every((part) => typeof part === 'string')) constants.set(template, value)
    return value
  }
}

export const durationOf = /* @__PURE__ */ keepingConstants((template, lookup) => {
  const { text, secret } = renderTemplate(template, lookup, 'text')
  const ms = parseDuration(text)
  if (ms === undefined) throw new UsageError(`Expected ${A_DURATION}, found ${show(text, secret)}.`)
  return ms
})

export const countOf = /* @__PURE__ */ keepingConstants((template, lookup) => {
  const { text, secret } = renderTemplate(template, lookup, 'text')
  if (!/^\d+$/.test(text)) throw new UsageError(`Expected a whole number, found ${show(text, secret)}.`)
  return Number(text)
})

export function parallelOf(template: Template, lookup: Lookup): number {
  const count = countOf(template, lookup)
  if (count === 0) throw new UsageError('Expected at least 1 run at a time, found 0.')
  return count
}

/** For `keys`, `choices` and `check`: an item that is exactly a list is spliced in. */
export function listOf(templates: readonly Template[], lookup: Lookup): { items: string[]; secret: boolean } {
  const items = templates.flatMap((template) => {
    const name = soleNameOf(template)
    if (name === undefined) return renderTemplate(template, lookup, 'text').text
    return itemsOf(name, requireBinding(name, lookup).value)
  })
  return { items, secret: namesIn(templates).some((name) => lookup(name)?.secret) }
}

/** A step's `answer`. It is a list where it was written as one, or is exactly a name that holds one. */
export function answerOf(
  answer: Required<Step>['answer'],
  lookup: Lookup,
): { value: string | string[]; secret: boolean } {
  const { items, secret } = listOf([answer].flat(), lookup)
  const isList = !('parts' in answer) || Array.isArray(lookup(soleNameOf(answer) ?? '')?.value)
  return { value: isList ? items : items.join('\n'), secret }
}

/** The value of an argument in `with`. One that is exactly `${{ name }}` keeps its type. */
export function evaluate(argument: Argument, lookup: Lookup): Binding {
  if ('parts' in argument) {
    const name = soleNameOf(argument)
    if (name !== undefined) return requireBinding(name, lookup)
    const { text, secret } = renderTemplate(argument, lookup, 'text')
    return { value: text, secret }
  }
  let secret = false
  const evaluateItem = (item: Argument): Value => {
    const binding = evaluate(item, lookup)
    secret ||= binding.secret
    return binding.value
  }
  // A list inside a list is spliced, as in `spawn`.
  const value =
    'size' in argument
      ? new Map([...argument].map(([key, item]) => [key, evaluateItem(item)]))
      : argument.flatMap<Value | null>(evaluateItem)
  return { value, secret }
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

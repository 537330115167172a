import { UsageError } from '../../terminal/errors.js'
import { capturesOf } from './captures.js'
import { toParamValue } from './param-value.js'
import { fieldsOf, namesUsedBy, STEP_KEYS } from './step-keys.js'
import { baseOf, namesIn } from './template.js'
import type { Binding, Inclusion, Lookup, Recipe, Step, Template } from './types.js'
import { countOf, durationOf, evaluate, guardHolds, lookupIn, parallelOf, textsOf } from './values.js'

type Bindings = ReadonlyMap<string, Binding>
type Reader = (template: Template, lookup: Lookup) => unknown

const READERS: Partial<Record<string, Reader>> = { duration: durationOf, count: countOf, parallel: parallelOf }

/**
 * Tries each parameter where the recipe uses it as a duration or a count, or passes it to another recipe.
 * So `timeout=5min` is refused before anything starts, whatever type the parameter has.
 */
export function assertUsable(recipe: Recipe, bindings: Bindings, undecided: readonly string[] = []): void {
  const changing = new Set([...capturesOf(recipe), ...undecided])
  const fixed = new Map([...bindings].filter(([name]) => !changing.has(baseOf(name))))
  const isFixed = (name: string) => (recipe.params.has(baseOf(name)) || fixed.has(name)) && !changing.has(baseOf(name))

  /** `entries` holds, for the name of each loop around the step, the values that it will take. */
  function checkStep(step: Step, outer: Bindings, outerEntries: Bindings): void {
    const known = new Map(outer)
    const entries = new Map(outerEntries)
    const { forEach } = step
    if (forEach) {
      const list = lookupIn(outer)(forEach.list)
      const name = list?.value instanceof Map ? `${forEach.as}.value` : forEach.as
      known.delete(forEach.as)
      entries.delete(forEach.as)
      if (list) entries.set(name, list)
    }
    const guarded = namesUsedBy(step, ['guard'])
    if (guarded.every(isFixed) && !guardHolds(step, lookupIn(known))) return
    // A guard that is decided at run time may skip the very entries that would be refused.
    if (!guarded.every(isFixed)) entries.clear()

    const { expect, retry, call, run, cases = [], steps = [] } = step
    for (const field of fieldsOf(step)) tryOut(READERS[STEP_KEYS[field].kind], step[field] as Template, known, entries)
    if (expect?.kind === 'idle') tryOut(durationOf, expect.duration, known, entries)
    tryOut(countOf, retry?.times, known, entries)
    tryOut(durationOf, retry?.delay, known, entries)
    for (const inclusion of [call ?? run ?? []].flat()) checkInclusion(inclusion, known)
    for (const inner of [...cases, ...steps]) checkStep(inner, known, entries)
  }

  for (const template of [recipe.timeout, recipe.deadline]) tryOut(durationOf, template, fixed, new Map())
  for (const pack of recipe.use) checkInclusion(pack, fixed)
  for (const step of [...recipe.handlers, ...recipe.steps]) checkStep(step, fixed, new Map())
}

function tryOut(read: Reader | undefined, template: Template | undefined, known: Bindings, entries: Bindings): void {
  if (!read || !template) return
  const names = namesIn(template)
  const [name] = names
  const lookup = lookupIn(known)
  if (name === undefined) return
  const list = names.length === 1 ? entries.get(name) : undefined
  try {
    if (list) for (const value of textsOf(list.value)) read(template, () => ({ value, secret: list.secret }))
    else if (names.every(lookup)) read(template, lookup)
  } catch (error) {
    if (!(error instanceof UsageError)) throw error
    const subject = list ? `An entry for "${name}"` : `Parameter "${name}"`
    throw new UsageError(`${subject}: ${error.message.replace('Expected', 'expected')}`)
  }
}

function checkInclusion({ recipe, with: given, inherits = [] }: Inclusion, known: Bindings): void {
  const lookup = lookupIn(known)
  const bindings = new Map<string, Binding>()
  for (const name of inherits) {
    const binding = lookup(name)
    if (binding) bindings.set(name, binding)
  }
  for (const [name, param] of recipe.params) {
    const argument = given.get(name)
    if (!argument && param.default !== undefined) bindings.set(name, { value: param.default, secret: param.secret })
    if (!argument || !namesIn(argument).every(lookup)) continue
    const { value, secret } = evaluate(argument, lookup)
    bindings.set(name, {
      value: toParamValue(name, param, value, secret || param.secret),
      secret: secret || param.secret,
    })
  }
  const undecided = [...given.keys()].filter((name) => !bindings.has(name))
  assertUsable(recipe, bindings, undecided)
}

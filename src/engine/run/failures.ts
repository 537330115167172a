// The capture `failure`. A failure stays in it until the same step succeeds for the same item.
import type { PlannedStep } from '../plan/plan.js'
import { toJson } from '../recipe/template.js'
import type { Binding, Value } from '../recipe/types.js'
import { textsOf } from '../recipe/values.js'
import type { Entry } from './data.js'
import type { Captures } from './names.js'
import type { FailureCount } from './types.js'

export const FAILURE = 'failure'

const LONGEST_NAME = 80
const MOST_NAMED = 20

/** One entry of a `for_each`, or the one run of a step without. */
export interface Item {
  /** The same for the same entry, in any list. */
  key: string
  /** Empty for a `fail` that was let pass, whose own words say what failed. */
  label: string
}

export interface Outcome extends Item {
  /** Null where it succeeded, and undefined where it was skipped. */
  failure: Value | null | undefined
}

/** How a step went, on one occasion. */
export interface Attempt {
  isList: boolean
  /** The recipe has jumped to a fallback, so the next step that runs anything replaces it. */
  handled: boolean
  outcomes: readonly Outcome[]
}

interface FailureBinding extends Binding {
  attempts: readonly (Attempt & { step: PlannedStep })[]
}

export function itemsOf(entries: readonly Entry[], stepName: string): Item[] {
  const counts = new Map<string, number>()
  return entries.map(({ key, value, secret }, index) => {
    const text = key ?? toJson(value ?? '')
    counts.set(text, (counts.get(text) ?? 0) + 1)
    const name = key ?? (secret ? undefined : textsOf(value)[0]) ?? `entry ${index + 1}`
    const shown = name.length > LONGEST_NAME ? `${name.slice(0, LONGEST_NAME)}…` : name
    return { key: `${counts.get(text)} ${text}`, label: `${stepName} for ${shown}` }
  })
}

export const attemptsIn = (captures: Captures) => attemptsOf(captures.get(FAILURE))

export function attemptsOf(binding: Binding | undefined): FailureBinding['attempts'] {
  return binding && 'attempts' in binding ? (binding as FailureBinding).attempts : []
}

export const hasFailure = ({ outcomes }: Attempt): boolean => outcomes.some(hasFailed)

/** Whether `failure` has anything from this step. */
export const hasFailedBefore = (attempts: FailureBinding['attempts'], step: PlannedStep): boolean =>
  attempts.some((each) => each.step === step && hasFailure(each))

/** What `failure` holds, unless fallbacks have dealt with all of it. */
export function countFailures(captures: Captures): FailureCount | undefined {
  const attempts = attemptsIn(captures).filter(hasFailure)
  if (attempts.every(({ handled }) => handled)) return undefined
  const value = captures.get(FAILURE)?.value ?? null
  const entries: readonly (Value | null)[] = Array.isArray(value) ? value : [value]
  const { outcomes = [] } = attempts.findLast(({ isList }) => isList) ?? {}
  const items = entries.flatMap((entry, index) => (textsOf(entry).length > 0 ? (outcomes[index]?.label ?? '') : []))
  return { failed: items.length, total: entries.length, items: items.slice(0, MOST_NAMED) }
}

/** A line for each failure that names its item. */
export function describeFailures(attempts: readonly Attempt[]): string[] {
  return attempts.flatMap(({ outcomes }) => outcomes.filter(hasFailed).map(describe))
}

/** Notes the latest attempt of a step with `for_each`. It replaces what is known of the items that it did not skip. */
export function recordList(captures: Captures, step: PlannedStep, attempt: Attempt, before = attemptsIn(captures)) {
  const redone = new Set(attempt.outcomes.flatMap(({ key, failure }) => (failure === undefined ? [] : key)))
  const forget = (outcome: Outcome) => (redone.has(outcome.key) ? { ...outcome, failure: null } : outcome)
  const earlier = before.map((each) => (each.step === step ? { ...each, outcomes: each.outcomes.map(forget) } : each))
  store(captures, earlier, [{ ...attempt, step }])
}

/** Notes what came of a single `run` or a `call`. It replaces all that is known of that step. */
export function recordStep(captures: Captures, step: PlannedStep, attempts: readonly Attempt[]): void {
  const earlier = attemptsIn(captures).filter((each) => each.step !== step)
  const latest = attempts.map((attempt) => ({ ...attempt, step }))
  store(captures, earlier, latest)
}

function store(captures: Captures, earlier: FailureBinding['attempts'], latest: FailureBinding['attempts']): void {
  const attempts = [...earlier.filter((each) => !each.handled && hasFailure(each)), ...latest]
  const value = valueFor(attempts)
  const binding: FailureBinding | undefined = value === undefined ? undefined : { value, secret: false, attempts }
  if (binding) captures.set(FAILURE, binding)
  else captures.delete(FAILURE)
}

/** The value of `failure`: text, or a list in the order of the last list that had a failure, with other failures after it. */
function valueFor(attempts: readonly Attempt[]): Value | undefined {
  const failing = attempts.filter(hasFailure)
  const failed = failing.flatMap(({ outcomes }) => outcomes.filter(hasFailed))
  const list = (failing.length > 0 ? failing : attempts).findLast(({ isList }) => isList)
  if (!list) return failed.length > 1 ? failed.map(describe).join('\n') : (failed[0]?.failure ?? undefined)
  const byKey = new Map(list.outcomes.map(({ key }) => [key, [] as Value[]]))
  const others: string[] = []
  for (const outcome of failed) byKey.get(outcome.key)?.push(outcome.failure as Value) ?? others.push(describe(outcome))
  const entries = list.outcomes.map(({ key, failure }) => {
    const all = byKey.get(key) ?? []
    return all.length > 1 ? textsOf(all).join('\n') : (all[0] ?? failure ?? null)
  })
  return [...entries, ...others]
}

const hasFailed = ({ failure }: Outcome) => textsOf(failure ?? null).length > 0

const describe = ({ label, failure }: Outcome) => `${label && `${label}: `}${textsOf(failure ?? null).join('\n')}`

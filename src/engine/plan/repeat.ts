import { namesUsedBy, type Part } from '../recipe/step-keys.js'
import type { Step } from '../recipe/types.js'
import { walk } from '../recipe/walk.js'

const PARTS = ['wait', 'tell', 'ask', 'act', 'go'] as const

/**
 * A plan repeats only what is nested under a `for_each`. So a step whose own parts must repeat, because it has nothing
 * nested or they mention the entry, is moved inside a step that has nothing but the loop.
 */
export function nestRepeatedParts(step: Step): Step {
  if (!step.forEach) return step
  const { forEach, if: when, unless, goto, done, ...rest } = step
  const inCases = walk({ handlers: [], steps: step.cases ?? [] }).flatMap((visit) => namesUsedBy(visit.step))
  const guardRepeats = repeats(step, 'guard')
  const parts = step.run && !step.expect && !step.cases ? (['ask', 'act', 'go'] as const) : PARTS
  const partsRepeat = mentionsEntry(step, [...namesUsedBy(step, parts), ...inCases])
  if (!partsRepeat && (step.run ? parts !== PARTS || !guardRepeats : (step.steps || step.call) && !guardRepeats))
    return step

  const decision = {
    ...(when && { if: when }),
    ...(unless && { unless }),
    ...(goto && { goto }),
    ...(done && { done }),
  }
  const loop = { id: step.id, place: step.place, forEach }
  return guardRepeats ? { ...loop, steps: [{ ...rest, ...decision }] } : { ...loop, ...decision, steps: [rest] }
}

/** Leaves out a guard, `say` or `hint` that mentions the entry. A `run` does those itself, for each entry of its list. */
export function withoutRepeatedParts(step: Step): Step {
  if (!step.run || !step.forEach) return step
  const { if: when, unless, say, hint, ...rest } = step
  return {
    ...rest,
    ...(!repeats(step, 'guard') && { ...(when && { if: when }), ...(unless && { unless }) }),
    ...(!repeats(step, 'tell') && { ...(say && { say }), ...(hint && { hint }) }),
  }
}

export const repeats = (step: Step, part: Part): boolean => mentionsEntry(step, namesUsedBy(step, [part]))

function mentionsEntry({ forEach }: Step, names: readonly string[]): boolean {
  return names.some((name) => name.split('.')[0] === forEach?.as)
}

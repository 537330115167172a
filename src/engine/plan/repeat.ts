import { namesUsedBy } from '../recipe/step-keys.js'
import type { Step } from '../recipe/types.js'
import { walk } from '../recipe/walk.js'

/**
 * A plan repeats only what is nested under a `for_each`. So a step whose own parts must repeat, because it has nothing
 * nested or they mention the entry, is moved inside a step that has nothing but the loop.
 */
export function nestRepeatedParts(step: Step): Step {
  if (!step.forEach) return step
  const { forEach, if: when, unless, goto, done, ...rest } = step
  const mentionsEntry = (names: string[]) => names.some((name) => name.split('.')[0] === forEach.as)
  const inCases = walk({ handlers: [], steps: step.cases ?? [] }).flatMap((visit) => namesUsedBy(visit.step))
  const guardRepeats = mentionsEntry(namesUsedBy(step, ['guard']))
  const partsRepeat = mentionsEntry([...namesUsedBy(step, ['wait', 'tell', 'ask', 'act', 'go']), ...inCases])
  if ((step.steps || step.call) && !guardRepeats && !partsRepeat) return step

  const decision = {
    ...(when && { if: when }),
    ...(unless && { unless }),
    ...(goto && { goto }),
    ...(done && { done }),
  }
  const loop = { id: step.id, place: step.place, forEach }
  return guardRepeats ? { ...loop, steps: [{ ...rest, ...decision }] } : { ...loop, ...decision, steps: [rest] }
}

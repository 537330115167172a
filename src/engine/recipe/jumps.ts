import { refuse } from './recipe-error.js'
import type { Recipe, Step } from './types.js'
import { jumpsOf, lineageOf, type Visit, walk } from './walk.js'
import { quote, suggest } from './wording.js'

/** Refuses a duplicate id, and a `goto` or `again` that leads nowhere. */
export function assertJumps(recipe: Recipe): void {
  const visits = walk(recipe)
  const byId = new Map<string, Visit>()
  for (const visit of visits) {
    const { id, place } = visit.step
    const earlier = byId.get(id)?.step.place
    if (earlier) refuse(place, `The id "${id}" is already used on line ${earlier.line}.`)
    byId.set(id, visit)
  }
  for (const visit of visits) {
    for (const id of jumpsOf(visit.step)) assertReachable(visit, id, byId)
    if (visit.step.again && !lineageOf(visit).some(({ step }) => step.expect || step.cases)) {
      refuse(visit.step.place, '`again` returns to a wait, and there is none in this step or around it. Use `goto`.')
    }
  }
}

/** A `goto` cannot enter a loop or a handler from outside. Finds the first such among the steps around its target. */
export function findBarrier<Outer extends { step: Step; role: string }>(
  aroundTarget: readonly Outer[],
  isInside: (outer: Outer) => boolean,
): Outer | undefined {
  return aroundTarget.find((outer) => (outer.step.forEach || outer.role === 'handler') && !isInside(outer))
}

function assertReachable(from: Visit, id: string, byId: ReadonlyMap<string, Visit>): void {
  const { place } = from.step
  const target = byId.get(id)
  if (!target) {
    const named = [...byId.keys()].filter((known) => !known.includes('.'))
    refuse(place, `\`goto\` names ${quote(id)}, and no step has that id.${suggest(id, named, 'Ids')}`)
  }
  if (target.role !== 'step')
    refuse(place, `\`goto\` names "${id}", which is a ${target.role}. It can go only to a step.`)
  const around = lineageOf(from)
  const barrier = findBarrier(lineageOf(target.parent), (outer) => around.includes(outer))
  if (barrier) {
    const kind = barrier.role === 'handler' ? 'handler' : '`for_each` loop'
    refuse(
      place,
      `\`goto\` cannot enter the ${kind} on line ${barrier.step.place.line} from outside, and "${id}" is in it.`,
    )
  }
}

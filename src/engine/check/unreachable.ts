import type { Recipe, Step } from '../recipe/types.js'
import { jumpsOf, walk } from '../recipe/walk.js'
import type { Warning } from './warning.js'

/** Reports the first step of each stretch that no path leads to. */
export function findUnreachableSteps(recipe: Recipe): Warning[] {
  const reached = new Set<Step>()
  const targets = new Set<string>()

  /** Whether control can leave the list at its end. */
  function traceList(steps: readonly Step[], entered: boolean): boolean {
    return steps.reduce((alive, step) => {
      const here = alive || targets.has(step.id)
      const skipped = here && Boolean(step.if ?? step.unless ?? step.forEach)
      return trace(step, here) || skipped
    }, entered)
  }

  /** Whether control can come out after the step. One that is not entered may still hold the target of a jump. */
  function trace(step: Step, entered: boolean): boolean {
    if (entered) reached.add(step)
    const matched = step.cases?.map((each) => trace(each, entered)).includes(true) ?? entered
    const finished = traceList(step.steps ?? [], matched)
    if (entered || finished) for (const id of jumpsOf(step)) targets.add(id)
    const leaves = step.goto !== undefined || step.again || step.fail || step.done
    return (finished && !leaves) || (entered && [step.onTimeout, step.onMax, step.onFail].includes('continue'))
  }

  // A jump backwards can open a stretch that was already passed.
  for (let known = -1; known < targets.size; ) {
    known = targets.size
    for (const handler of recipe.handlers) trace(handler, true)
    traceList(recipe.steps, true)
  }

  const lists = [
    recipe.steps,
    ...walk(recipe).flatMap(({ step }) => (step.steps && reached.has(step) ? [step.steps] : [])),
  ]
  return lists
    .flatMap((steps) =>
      steps.filter((step, index) => !reached.has(step) && (index === 0 || reached.has(steps[index - 1] ?? step))),
    )
    .map(({ id, place }) => ({
      place,
      rule: 'unreachable',
      message: `Step ${id} is unreachable: what comes before it never goes on, and no \`goto\` leads here.`,
    }))
}

import { fieldsOf, STEP_KEYS } from '../recipe/step-keys.js'
import type { Recipe, Step } from '../recipe/types.js'
import { type Visit, walk } from '../recipe/walk.js'
import type { Warning } from './warning.js'

/** An accepted exit that surely leads to a step which needs the program, as a `goto` meant for a retry does. */
export function findWaitsAfterExit(recipe: Recipe): Warning[] {
  const visits = walk(recipe)
  const visitOf = (step: Step | undefined) => visits.find((visit) => visit.step === step)

  /** Where control goes once the step and its nested steps are done, if that is certain. */
  function after({ step, role, parent }: Visit): Visit | undefined {
    if (step.goto) return visits.find((visit) => visit.step.id === step.goto)
    if (step.again || step.fail || step.done || role === 'handler') return undefined
    if (role === 'case') return parent && next(parent)
    const siblings = parent?.step.steps ?? recipe.steps
    return visitOf(siblings[siblings.indexOf(step) + 1]) ?? (parent && after(parent))
  }

  const next = (visit: Visit) =>
    visit.step.call || visit.step.forEach ? undefined : (visitOf(visit.step.steps?.[0]) ?? after(visit))

  return visits.flatMap((exit): Warning[] => {
    if (exit.step.expect?.kind !== 'exit') return []
    const passed = new Set<Visit>()
    for (let visit = next(exit); visit && !passed.has(visit); visit = next(visit)) {
      passed.add(visit)
      const { step } = visit
      if (step.if || step.unless || step.forEach) break
      if (!fieldsOf(step).some((field) => field !== 'capture' && STEP_KEYS[field].talks)) continue
      const waits = step.cases ?? (step.expect ? [step] : [])
      if (waits.length > 0 && [...waits, ...recipe.handlers].some((each) => each !== exit.step && outlasts(each))) break
      const message = `After this exit comes step ${step.id}, which needs the program. To start it again, use \`run\` with \`retry\`.`
      return [{ place: exit.step.place, rule: 'after-exit', message, isError: true }]
    }
    return []
  })
}

/** Whether its pattern can match once the program has ended. */
function outlasts({ expect }: Step): boolean {
  return !expect || !('in' in expect) || expect.in === 'screen' || expect.in === 'selection'
}

import { fieldsOf, notesFailure, STEP_KEYS } from './step-keys.js'
import type { Recipe, Step } from './types.js'

export interface Visit {
  step: Step
  role: 'step' | 'case' | 'handler'
  parent: Visit | undefined
}

/** Every step, case and handler of one recipe, parents first. Called recipes and packs are not entered. */
export function walk({ handlers, steps }: Pick<Recipe, 'handlers' | 'steps'>): Visit[] {
  const visits: Visit[] = []
  const enter = (list: readonly Step[] | undefined, role: Visit['role'], parent?: Visit) => {
    for (const step of list ?? []) {
      const visit = { step, role, parent }
      visits.push(visit)
      enter(step.cases, 'case', visit)
      enter(step.steps, 'step', visit)
    }
  }
  enter(handlers, 'handler')
  enter(steps, 'step')
  return visits
}

/** A visit and those around it, from the inside out. */
export function lineageOf(visit: Visit | undefined): Visit[] {
  return visit ? [visit, ...lineageOf(visit.parent)] : []
}

/** The ids that a step can jump to. */
export function jumpsOf({ goto, onTimeout, onMax, onFail }: Step): string[] {
  const targets = [onTimeout, onMax, onFail].map((fallback) =>
    typeof fallback === 'object' ? fallback.goto : undefined,
  )
  return [goto, ...targets].filter((target) => target !== undefined)
}

/** The recipes that one calls, runs or uses, once for each mention. */
export function includedBy(recipe: Recipe): Recipe[] {
  return [...recipe.use, ...walk(recipe).flatMap(({ step }) => step.call ?? step.run ?? [])].map(
    (inclusion) => inclusion.recipe,
  )
}

/** Whether `run` is in the recipe, or in one that it calls or uses. */
export function runsOthers(recipe: Recipe): boolean {
  return walk(recipe).some(({ step }) => step.run) || includedBy(recipe).some(runsOthers)
}

/** Whether the recipe, or one that it includes, may go on after a failure and keep it in `failure`. */
export function keepsFailures(recipe: Recipe): boolean {
  return walk(recipe).some(({ step }) => step.run || notesFailure(step)) || includedBy(recipe).some(keepsFailures)
}

/** Such a recipe needs no terminal of its own. */
export function runsOnlyOthers(recipe: Recipe): boolean {
  return !recipe.spawn && runsOthers(recipe) && !talks(recipe)
}

function talks(recipe: Recipe): boolean {
  const steps = walk(recipe).map(({ step }) => step)
  return (
    recipe.use.length > 0 ||
    steps.some(
      (step) => fieldsOf(step).some((field) => STEP_KEYS[field].talks) || (step.call && talks(step.call.recipe)),
    )
  )
}

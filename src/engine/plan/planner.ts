import { notesFailure } from '../recipe/step-keys.js'
import type { Fallback, Inclusion, Recipe, Step } from '../recipe/types.js'
import { describeCase } from './labels.js'
import {
  acts,
  chooses,
  type Destination,
  type Effect,
  eventOf,
  type JumpCause,
  type Plan,
  type PlannedRecipe,
  type PlannedStep,
  type State,
  type Transition,
} from './plan.js'
import { nestRepeatedParts, withoutRepeatedParts } from './repeat.js'

/** Transitions that do not have their target yet. */
type Exits = readonly Pick<Transition, 'from' | 'event' | 'label'>[]

type Unnamed<Each> = Each extends State ? Omit<Each, 'name'> : never

/** What a list of steps is inside. */
interface Enclosing {
  owner: PlannedRecipe
  parent: PlannedStep | undefined
  handlers: readonly PlannedStep[]
  /** The innermost step as it was written, with the parts that its `run` does for each entry. */
  whole?: Step
  /** Where `done`, `again` and `continue` lead. Each takes the exits that go there. */
  done(exits: Exits): void
  again?(exits: Exits): void
  skip?(exits: Exits): void
}

export function planOf(recipe: Recipe, attached: boolean): Plan {
  return new Planner().plan(recipe, recipe.finish ?? (attached ? 'keep' : 'exit'))
}

/** Each method plans one part of a recipe: it takes the exits that lead to the part, and returns the part's own. */
class Planner {
  readonly #states: State[] = []
  readonly #transitions: Transition[] = []
  readonly #steps: PlannedStep[] = []
  readonly #destinations = new Map<string, Destination>()
  readonly #jumps: { exits: Exits; from: PlannedStep; cause: JumpCause; id: string }[] = []

  plan(recipe: Recipe, finish: NonNullable<Recipe['finish']>): Plan {
    const root = planRecipe(recipe, '')
    const handlers = this.#handlersOf(root, undefined)
    let exits = this.#recipe([], root, undefined, handlers, [])

    const place = recipe.steps.at(-1)?.place ?? recipe.spawn?.place ?? { file: recipe.file, line: 1, column: 1 }
    const planned = this.#place({ id: 'finish', place, expect: { kind: 'exit', codes: [0] } }, 'step', root, undefined)
    const first = this.#states.length
    if (finish === 'exit') {
      const from = this.#add(exits, { kind: 'finish', planned, own: [planned], handlers })
      exits = [{ from, event: eventOf(planned, 'next'), label: '' }]
    }
    this.#add(exits, { kind: 'complete', planned, finish })
    if (!this.#destinations.has('finish')) this.#name('finish', first, undefined)

    for (const { exits, from, cause, id } of this.#jumps) {
      const { state, within } = this.#destinations.get(from.owner.prefix + id) as Destination
      this.#connect(exits, state, { kind: 'jump', from, cause, within })
    }
    return { root, states: this.#states, transitions: this.#transitions, destinations: this.#destinations }
  }

  #recipe(
    entries: Exits,
    owner: PlannedRecipe,
    parent: PlannedStep | undefined,
    own: readonly PlannedStep[],
    inherited: readonly PlannedStep[],
  ): Exits {
    const done: Exits[] = []
    const around = { owner, parent, handlers: [...own, ...inherited], done: (exits: Exits) => done.push(exits) }
    // With no steps of its own, a run would otherwise start in a handler's state.
    const start = parent || owner.recipe.steps.length > 0 ? entries : this.#passThrough(owner)
    const exits = this.#list(start, owner.recipe.steps, around)
    for (const handler of own) this.#handler(handler, around)
    return [...exits, ...done.flat()]
  }

  #passThrough(owner: PlannedRecipe): Exits {
    const place = { file: owner.recipe.file, line: 1, column: 1 }
    const planned = this.#place({ id: 'finish', place }, 'step', owner, undefined)
    return [{ from: this.#add([], { kind: 'act', planned }), event: eventOf(planned, 'next'), label: '' }]
  }

  #handlersOf(owner: PlannedRecipe, parent: PlannedStep | undefined): PlannedStep[] {
    return [
      ...owner.recipe.handlers.map((step) => this.#place(step, 'handler', owner, parent)),
      ...owner.packs.flatMap((pack) => this.#handlersOf(pack, parent)),
    ]
  }

  #handler(planned: PlannedStep, outer: Enclosing): void {
    const returns: Exits[] = []
    const back = (exits: Exits) => returns.push(exits)
    const around = { ...outer, owner: planned.owner, parent: planned, again: back, skip: back }
    back(this.#afterAct(undefined, planned, describeCase(planned.step), around))
    if (returns.flat().length === 0) return
    const state = this.#add(returns.flat(), { kind: 'return', planned })
    this.#destinations.set(planned.ref.id, { state, within: planned })
  }

  #list(entries: Exits, steps: readonly Step[], around: Enclosing): Exits {
    let exits = entries
    for (const step of steps) {
      const first = this.#states.length
      exits = this.#step(exits, nestRepeatedParts(step), around)
      this.#name(around.owner.prefix + step.id, first, around.parent)
    }
    return exits
  }

  #step(entries: Exits, whole: Step, outer: Enclosing): Exits {
    const step = withoutRepeatedParts(whole)
    const planned = this.#place(step, 'step', outer.owner, outer.parent)
    const past: Exits[] = []
    const around: Enclosing = { ...outer, parent: planned, whole, skip: (exits) => past.push(exits) }
    let exits = entries
    if (step.if || step.unless) {
      const from = this.#add(exits, { kind: 'guard', planned })
      exits = [{ from, event: 'yes', label: 'yes' }]
      past.push([{ from, event: 'no', label: 'no' }])
    }
    if (step.expect || step.cases) {
      const cases = step.cases?.map((each) => this.#place(each, 'case', around.owner, planned))
      const wait = this.#add(exits, { kind: 'wait', planned, own: cases ?? [planned], handlers: around.handlers })
      this.#fallback(wait, 'timeout', planned, 'timeout', step.onTimeout, around)
      const again = (wholeStep: boolean) => (from: Exits) =>
        this.#connect(from, wait, { kind: 'again', wait: planned, wholeStep })
      around.again = again(true)
      if (!cases) return [...this.#afterAct(wait, planned, '', around), ...past.flat()]
      exits = cases.flatMap((each) => {
        this.#destinations.set(each.ref.id, { state: wait, within: planned })
        return this.#afterAct(wait, each, describeCase(each.step), { ...around, parent: each, again: again(false) })
      })
    }
    exits = needsActState(step)
      ? this.#afterAct(this.#add(exits, { kind: 'act', planned }), planned, '', around)
      : this.#go(this.#nest(exits, planned, around), planned, around)
    return [...exits, ...past.flat()]
  }

  /** Plans what follows a step's act, which is done in the state `from`. */
  #afterAct(from: State | undefined, planned: PlannedStep, label: string, around: Enclosing): Exits {
    const { step } = planned
    const skipped: Exits[number][] = []
    const exitsOf = (state: State | undefined, text: string): Exits => {
      skipped.push({ from: state, event: eventOf(planned, 'skip'), label: undefined })
      return [{ from: state, event: eventOf(planned, 'next'), label: text }]
    }
    this.#fallback(from, eventOf(planned, 'max'), planned, 'max', step.onMax, around)
    let exits = exitsOf(from, label)
    let acting = from
    if (step.sleep) {
      const sleep = this.#place(step, 'sleep', around.owner, planned)
      exits = exitsOf(this.#add(exits, { kind: 'sleep', planned: sleep, own: [], handlers: around.handlers }), '')
      if (acts(step)) {
        acting = this.#add(exits, { kind: 'type', planned })
        exits = exitsOf(acting, '')
      }
    }
    if (chooses(step)) this.#fallback(acting, eventOf(planned, 'timeout'), planned, 'timeout', step.onTimeout, around)
    return this.#go([...this.#nest(exits, planned, around), ...skipped], planned, around)
  }

  #run(entries: Exits, { step, role }: PlannedStep, around: Enclosing): Exits {
    // On a case or a handler, `for_each` is no loop: it makes a case of each entry.
    const { forEach, ...once } = step
    const planned = this.#place(role === 'step' ? (around.whole ?? step) : once, 'run', around.owner, around.parent)
    const from = this.#add(entries, { kind: 'run', planned })
    if (typeof step.onFail === 'object') this.#fallback(from, 'failed', planned, 'fail', step.onFail, around)
    return [{ from, event: 'ran', label: '' }]
  }

  #nest(entries: Exits, outer: PlannedStep, around: Enclosing): Exits {
    const { step, role } = outer
    if (step.run) return this.#run(entries, outer, around)
    if (!step.forEach || role !== 'step') return this.#body(entries, step, around)
    const planned = this.#place(step, 'loop', around.owner, around.parent)
    const inside: PlannedStep[] = []
    const from = this.#add(entries, { kind: 'loop', planned, inside, handlers: around.handlers })
    const first = this.#steps.length
    this.#connect(this.#body([{ from, event: 'each', label: 'each' }], step, { ...around, parent: planned }), from)
    inside.push(...this.#steps.slice(first))
    return [{ from, event: 'after', label: 'end' }]
  }

  #body(entries: Exits, step: Step, around: Enclosing): Exits {
    if (!step.call) return this.#list(entries, step.steps ?? [], around)
    const callee = planRecipe(step.call.recipe, `${around.owner.prefix}${step.id}/`, step.call)
    const planned = this.#place(step, 'call', around.owner, around.parent, callee)
    const exits = [{ from: this.#add(entries, { kind: 'call', planned }), event: 'entered', label: '' }]
    return this.#recipe(exits, callee, planned, this.#handlersOf(callee, planned), around.handlers)
  }

  #go(exits: Exits, planned: PlannedStep, around: Enclosing): Exits {
    const { goto, again, done, fail } = planned.step
    if (goto) this.#jumps.push({ exits, from: planned, cause: 'goto', id: goto })
    else if (again) around.again?.(exits)
    else if (done) around.done(exits)
    else if (notesFailure(planned.step)) {
      return [{ from: this.#add(exits, { kind: 'fail', planned }), event: 'noted', label: 'continue' }]
    } else if (fail) this.#add(exits, { kind: 'fail', planned })
    else return exits
    return []
  }

  #fallback(
    from: State | undefined,
    event: string,
    planned: PlannedStep,
    cause: JumpCause,
    to: Fallback | undefined,
    around: Enclosing,
  ): void {
    const exits = [{ from, event, label: cause }]
    if (to === 'continue') around.skip?.(exits)
    else if (typeof to === 'object') this.#jumps.push({ exits, from: planned, cause, id: to.goto })
  }

  #place(
    step: Step,
    role: PlannedStep['role'],
    owner: PlannedRecipe,
    parent: PlannedStep | undefined,
    callee?: PlannedRecipe,
  ): PlannedStep {
    const { line, file } = step.place
    const ref = { id: owner.prefix + step.id, line, ...(owner.inclusion && { file }) }
    const planned = { step, role, owner, parent, ref, ...(callee && { callee }) }
    this.#steps.push(planned)
    return planned
  }

  #add(entries: Exits, unnamed: Unnamed<State>): State {
    const state = { ...unnamed, name: `s${this.#states.length + 1}` }
    this.#states.push(state)
    this.#connect(entries, state)
    return state
  }

  #connect(exits: Exits, to: State, effect?: Effect): void {
    for (const exit of exits) this.#transitions.push({ ...exit, to, effect })
  }

  #name(id: string, stateIndex: number, within: PlannedStep | undefined): void {
    this.#destinations.set(id, { state: this.#states[stateIndex] as State, within })
  }
}

function planRecipe(recipe: Recipe, prefix: string, inclusion?: Inclusion): PlannedRecipe {
  const packs = recipe.use.map((pack, index) => {
    const { name } = pack.recipe
    const repeated = recipe.use.findIndex((other) => other.recipe.name === name) < index
    return planRecipe(pack.recipe, `${prefix}${name}${repeated ? `.${index + 1}` : ''}/`, pack)
  })
  return { recipe, prefix, packs, ...(inclusion && { inclusion }) }
}

/** For a step without `expect`: whether it counts, tells, asks or acts, or would otherwise have no state at all. */
function needsActState(step: Step): boolean {
  if (step.max || step.again || step.goto || step.say || step.hint || step.yield || step.sleep || acts(step))
    return true
  if (step.cases || step.forEach || step.call || step.run) return false
  return !step.fail || step.steps !== undefined || step.capture !== undefined
}

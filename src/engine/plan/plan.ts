import type { Inclusion, Recipe, Step } from '../recipe/types.js'

/** A recipe's states and transitions, with every call and pack written out. A run never changes it. */
export interface Plan {
  readonly root: PlannedRecipe
  /** A run starts in the first. */
  readonly states: readonly State[]
  readonly transitions: readonly Transition[]
  /** Where a `goto` to each id leads. */
  readonly destinations: ReadonlyMap<string, Destination>
}

export interface StepRef {
  /** What `goto` takes. Inside a called recipe or a pack it is prefixed with the caller's, as in `login/password`. */
  id: string
  line: number
  /** Set when the step is in a called recipe or a pack. */
  file?: string
}

/** The top recipe, a called one or a pack. A recipe that is called twice is planned twice. */
export interface PlannedRecipe {
  readonly recipe: Recipe
  /** What the ids of its steps start with. */
  readonly prefix: string
  /** The `call` or `use` that brought it in. */
  readonly inclusion?: Inclusion
  readonly packs: readonly PlannedRecipe[]
}

/** A step at its place in a plan. With the role `loop`, `call`, `run` or `sleep`, it is only that part of the step. */
export interface PlannedStep {
  readonly step: Step
  readonly role: 'step' | 'case' | 'handler' | 'loop' | 'call' | 'run' | 'sleep'
  readonly owner: PlannedRecipe
  readonly parent: PlannedStep | undefined
  readonly ref: StepRef
  /** For the role `call`. */
  readonly callee?: PlannedRecipe
}

interface StateOf<Kind> {
  readonly kind: Kind
  readonly name: string
  readonly planned: PlannedStep
}

/** Waits, and then does what the matching step, case or handler says: one prompt is one state. */
export interface WaitState extends StateOf<'wait' | 'finish' | 'sleep'> {
  /** The step itself, or its cases. A `sleep` has none, and waits for its handlers alone. */
  readonly own: readonly PlannedStep[]
  /** In the order in which they win a tie. */
  readonly handlers: readonly PlannedStep[]
}

export interface LoopState extends StateOf<'loop'> {
  readonly inside: readonly PlannedStep[]
  readonly handlers: readonly PlannedStep[]
}

export interface CompleteState extends StateOf<'complete'> {
  readonly finish: NonNullable<Recipe['finish']>
}

/**
 * `act` is for a step that has no `expect`, and `type` for the act that follows a `sleep`. `return` leads from a handler
 * back to the wait that it interrupted.
 */
export type State =
  WaitState | LoopState | CompleteState | StateOf<'guard' | 'act' | 'type' | 'call' | 'run' | 'return' | 'fail'>

export interface Transition {
  /** Undefined for a handler's, which leads out of any wait. */
  readonly from: State | undefined
  readonly event: string
  readonly to: State
  /** Undefined keeps it out of the chart. */
  readonly label: string | undefined
  readonly effect?: Effect | undefined
}

export type JumpCause = 'goto' | 'timeout' | 'max' | 'fail'

export type Effect =
  | { kind: 'jump'; from: PlannedStep; cause: JumpCause; within: PlannedStep | undefined }
  /** `wholeStep` is false for the `again` of a case, across which the step's capture goes on. */
  | { kind: 'again'; wait: PlannedStep; wholeStep: boolean }

export interface Destination {
  readonly state: State
  /** What the step is inside. */
  readonly within: PlannedStep | undefined
}

/** How a step's own parts ended. After `skip` it goes on at its go part, without its nested steps. */
export type Outcome = 'next' | 'skip' | 'max' | 'timeout'

export const eventOf = ({ ref }: PlannedStep, outcome: Outcome): string => `${ref.id} ${outcome}`

export function isWithin(inner: PlannedStep | undefined, outer: PlannedStep): boolean {
  return inner !== undefined && (inner === outer || isWithin(inner.parent, outer))
}

export function isInside(planned: PlannedStep | undefined, role: PlannedStep['role']): boolean {
  return planned !== undefined && (planned.role === role || isInside(planned.parent, role))
}

/** A step and those around it, from the outside in. */
export function pathTo(planned: PlannedStep | undefined): PlannedStep[] {
  return planned ? [...pathTo(planned.parent), planned] : []
}

export const isWait = (state: State): state is WaitState => 'own' in state

/** Whether a step answers the open question by meaning. */
export const chooses = ({ select, check, answer, replace, answers, defaults }: Step): boolean =>
  Boolean(select ?? check ?? answer ?? replace ?? answers ?? defaults)

export function acts(step: Step): boolean {
  return (
    Boolean(step.click ?? step.clickAt ?? step.type ?? step.paste ?? step.send ?? step.keys ?? step.signal) ||
    chooses(step)
  )
}

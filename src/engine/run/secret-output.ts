import type { Channel } from '../../channel/channel.js'
import type { Match } from '../../channel/match/types.js'
import { acts, isInside, isWait, isWithin, type Plan, type PlannedStep, pathTo, type State } from '../plan/plan.js'
import { sampleRegexOf } from '../recipe/captures.js'
import type { RunData } from './data.js'

const HINT =
  'The output is hidden until this step has captured its secret. Answer any question in a step before it, without `secret`.'

/**
 * Keeps output from being shown while it may hold a secret that the run has yet to capture.
 *
 * A secret step's output is withheld until the step has made its capture, and is dropped if it makes none. Since one
 * read may bring the end of one step and the start of the next, output is also withheld on the way to such a step,
 * until an ordinary wait has passed over it.
 */
export class SecretOutput {
  readonly #channel: Channel
  readonly #data: RunData
  /** The steps, cases and handlers that capture a secret. */
  readonly #capturing: ReadonlySet<PlannedStep>
  /** The outermost steps with `secret` around those. */
  readonly #around: readonly PlannedStep[]
  /** The states from which the run can get to one of those captures. */
  readonly #onTheWay: ReadonlySet<State>
  /** Whether a step or only a handler makes this output secret. A handler need not fire. */
  #secretBy: 'step' | 'handler' | undefined
  #captured = false
  #withholding = false
  #matchedUpTo = 0

  constructor(plan: Plan, data: RunData, channel: Channel) {
    this.#channel = channel
    this.#data = data
    const steps = plan.states.flatMap((state) => [...ownSteps(state), ...handlersOf(state)])
    this.#capturing = new Set(steps.filter((each) => data.flagOf(each, 'secret') && capturesOutput(each)))
    this.#around = [...this.#capturing].flatMap((each) => pathTo(each).find(({ step }) => step.secret) ?? [])
    this.#onTheWay = statesLeadingTo(plan, (state) => this.#captures([...ownSteps(state), ...handlersOf(state)]))
    if (plan.states[0]) this.enter(plan.states[0])
  }

  /** For a result in which the output is missing. */
  get hint(): string | undefined {
    return this.#secretBy && HINT
  }

  enter(state: State): void {
    const { shown } = this.#channel.terminal
    const isOnTheWay = this.#onTheWay.has(state)
    if (!isOnTheWay && !this.#withholding) return
    const interrupts = isInside(state.planned, 'handler')
    const secretBy = isOnTheWay ? this.#secrecyOf(state) : undefined
    if (this.#captures(ownSteps(state))) this.#captured = false
    if (this.#secretBy === 'step' && (secretBy === 'step' || (interrupts && !this.#captured))) return
    if (this.#secretBy === 'step' && !this.#captured) shown.drop()
    this.#secretBy = secretBy
    if (!isOnTheWay && !interrupts) this.#release()
    else this.#withhold(state.kind === 'wait' && !secretBy ? Infinity : this.#unreadStart)
  }

  noteMatch({ end }: Match): void {
    this.#matchedUpTo = end
    if (this.#withholding && this.#secretBy !== 'step') this.#withhold(this.#unreadStart)
  }

  /** Whether this handler, or case that fails the run, captures output that belongs to a secret step. */
  takesSecretOutput({ role, step }: PlannedStep): boolean {
    return this.#secretBy === 'step' && (role === 'handler' || step.fail !== undefined)
  }

  /** A step with `again` has more to come. */
  noteCapture(planned: PlannedStep): void {
    if (this.#capturing.has(planned) && !planned.step.again) this.#captured = true
  }

  /** The question of an ordinary step is shown. What the program prints during the pause has not been searched. */
  notePause(): void {
    const { shown, transcript } = this.#channel.terminal
    const { waiting, firing } = this.#data
    if (!this.#withholding) return
    if (!this.#secretBy && (waiting || (firing && acts(firing.planned.step)))) this.#withhold(transcript.end)
    shown.flush()
  }

  /** Outside a secret step, whoever types has to see the replies. */
  noteManualInput(): void {
    if (!this.#secretBy) this.#release()
  }

  /** A program that is being `closed` may still print the rest of its secret. */
  end(closed: boolean): void {
    if (this.#secretBy) this.#channel.terminal.shown.drop(closed)
    this.#secretBy = undefined
    this.#release()
  }

  /** The blanks that end a prompt belong to it, though its pattern may stop short of them. */
  get #unreadStart(): number {
    const start = Math.max(this.#channel.position.consumed, this.#matchedUpTo)
    return start + this.#channel.terminal.transcript.slice(start, start + 80).search(/\S|$/)
  }

  #secrecyOf(state: State): 'step' | 'handler' | undefined {
    const isInSecretStep = this.#data.inherited.secret || this.#around.some((step) => isWithin(state.planned, step))
    if (isInSecretStep || this.#captures(ownSteps(state))) return 'step'
    return this.#captures(handlersOf(state)) ? 'handler' : undefined
  }

  #captures(steps: readonly PlannedStep[]): boolean {
    return steps.some((each) => this.#capturing.has(each))
  }

  #withhold(from: number): void {
    this.#withholding = true
    this.#channel.terminal.shown.withhold(from)
  }

  #release(): void {
    this.#withholding = false
    this.#channel.terminal.shown.release()
  }
}

/** The steps and cases that may make their captures in this state. */
function ownSteps(state: State): readonly PlannedStep[] {
  if (state.kind === 'wait') return [state.planned, ...state.own]
  return state.kind === 'act' ? [state.planned] : []
}

const handlersOf = (state: State) => (isWait(state) ? state.handlers : [])

function capturesOutput({ step: { capture, expect } }: PlannedStep): boolean {
  return capture !== undefined || (expect?.kind === 'regex' && sampleRegexOf(expect).groupNames.length > 0)
}

function statesLeadingTo({ states, transitions }: Plan, isGoal: (state: State) => boolean): Set<State> {
  const found = new Set(states.filter(isGoal))
  for (const state of found) {
    for (const { from, to } of transitions) {
      if (to !== state) continue
      // A handler's transition leads out of any wait that has handlers.
      for (const source of from ? [from] : states.filter((each) => handlersOf(each).length > 0)) found.add(source)
    }
  }
  return found
}

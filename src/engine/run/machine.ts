import { type AnyStateMachine, createMachine } from 'xstate'
import { type Effect, isWait, type Plan, type State, type Transition } from '../plan/plan.js'
import type { RunData } from './data.js'
import type { RunEvent } from './work.js'

/** What the machine asks its driver to do. */
export interface Actions {
  /** The run starts or resumes. */
  begin(): void
  enter(state: State): void
  apply(effect: Effect): void
  missDeadline(): void
}

/** A plan as an XState machine. A pause leaves the states of the plan, and a resume goes back to the last one. */
export function machineOf({ states, transitions }: Plan, data: RunData, actions: Actions): AnyStateMachine {
  const leaving = new Map<State | undefined, Record<string, object>>()
  for (const transition of transitions) {
    if (staysInState(transition)) continue
    const on = leaving.get(transition.from) ?? {}
    on[transition.event] = configOf(transition, actions)
    leaving.set(transition.from, on)
  }
  const nodeOf = (state: State) => ({ entry: () => actions.enter(state), on: leaving.get(state) ?? {} })
  const goto = (targets: readonly State[], prefix: string) =>
    targets.map((state) => ({
      guard: ({ event }: { event: RunEvent }) => event.to === state,
      target: prefix + state.name,
    }))
  const returns = states.some(({ kind }) => kind === 'return') ? states.filter(isWait) : []
  return createMachine(
    {
      context: data,
      initial: 'running',
      on: { end: '.ended' },
      states: {
        running: {
          entry: () => actions.begin(),
          after: { deadline: { actions: () => actions.missDeadline() } },
          on: { ...leaving.get(undefined), goto: goto(returns, '.'), pause: 'paused' },
          initial: 's1',
          states: {
            ...Object.fromEntries(states.map((state) => [state.name, nodeOf(state)])),
            last: { type: 'history' },
          },
        },
        paused: { on: { resume: 'running.last', goto: goto(states, 'running.') } },
        ended: { type: 'final' },
      },
    },
    { delays: { deadline: ({ context }) => context.timeLeftMs } },
  )
}

/** A step that repeats, or a handler that only acts and goes back to its wait. It changes nothing in the machine. */
export const staysInState = ({ from, to }: Transition): boolean => (from ? from === to : to.kind === 'return')

function configOf({ from, to, effect }: Transition, actions: Actions): object {
  return { target: from ? to.name : `.${to.name}`, ...(effect && { actions: () => actions.apply(effect) }) }
}

import { type AnyStateMachine, createMachine } from 'xstate'
import type { Recipe } from '../recipe/types.js'
import { describeCase, type Plan, planOf } from './plan.js'
import type { Edge, State } from './state.js'
import type { StepRef } from './types.js'

/** What the machine asks of whoever runs it. */
export interface Effects {
  enter(state: State): void
  follow(edge: Edge): void
  timeoutMs(state: State): number
  expire(state: State): void
  deadlineMs(): number
  missDeadline(): void
}

/** The event that leads to a state from any other: for a handler, its return, and the caller's `goto`. */
export function jumpTo({ name }: State): string {
  return `to ${name}`
}

/** Steps are states, matches are events, and time-outs are delayed transitions. */
export function compile({ initial, states }: Plan, effects: Effects): AnyStateMachine {
  const transitionOf = (edge: Edge) => ({
    target: edge.target?.name as string,
    reenter: true,
    meta: edge,
    ...(edge.effect && { actions: () => effects.follow(edge) }),
  })
  const configOf = (state: State) => {
    const { timeout, ...on } = Object.fromEntries(Array.from(state.edges, ([name, edge]) => [name, transitionOf(edge)]))
    const onward = timeout ? [{ ...timeout, guard: () => !state.site.isSpent('timeout') }] : []
    const after = state.timeout && { [state.name]: [...onward, { actions: () => effects.expire(state) }] }
    return { meta: state, entry: () => effects.enter(state), on, ...(after && { after }) }
  }
  const timed = states.filter((state) => state.timeout)
  return createMachine(
    {
      initial: 'running',
      on: { end: '.ended', ...Object.fromEntries(states.map((state) => [jumpTo(state), `.running.${state.name}`])) },
      states: {
        running: {
          initial: initial.name,
          on: { pause: 'paused', ...Object.fromEntries(states.map((state) => [jumpTo(state), `.${state.name}`])) },
          after: { deadline: { actions: () => effects.missDeadline() } },
          states: Object.fromEntries(states.map((state) => [state.name, configOf(state)])),
        },
        paused: {},
        ended: { type: 'final' },
      },
    },
    {
      delays: {
        deadline: () => effects.deadlineMs(),
        ...Object.fromEntries(timed.map((state) => [state.name, () => effects.timeoutMs(state)])),
      },
    },
  )
}

export interface Chart {
  initial: string
  states: Record<string, { step?: StepRef; label: string; to: { target: string; label: string }[] }>
}

/** The states and transitions of a recipe's machine, without those of pauses, which any state can make. */
export function chartOf(recipe: Recipe): Chart {
  const plan = planOf(recipe, !recipe.spawn)
  const nothing = () => 0
  const effects = { enter: nothing, follow: nothing, timeoutMs: nothing, expire: nothing }
  const machine = compile(plan, { ...effects, deadlineMs: nothing, missDeadline: nothing })
  const states: Chart['states'] = {}
  for (const [name, node] of Object.entries(machine.states.running?.states ?? {})) {
    const { site, label }: State = node.meta
    const edges: (Edge | undefined)[] = [...node.transitions.values()].flat().map(({ meta }) => meta)
    const to = edges.flatMap((edge) =>
      edge?.target && edge.label !== undefined ? { target: edge.target.name, label: edge.label } : [],
    )
    if (to.length > 0 || edges.length === 0) states[name] = { step: site.ref, label, to }
  }
  const to = plan.handlers.map(({ site, entry }) => ({ target: entry?.name ?? '', label: describeCase(site.step) }))
  if (to.length > 0) states.handlers = { label: 'during any wait', to }
  return { initial: plan.initial.name, states }
}

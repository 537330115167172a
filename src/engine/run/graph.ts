import type { Site } from './site.js'
import type { Edge, State } from './state.js'

/** Edges that lead to whichever state is added next. */
export type Loose = readonly Edge[]

/** The states of a machine while it is being put together. */
export class Graph {
  readonly states: State[] = []

  add(from: Loose, site: Site, label: string, enter: State['enter']): State {
    const state = { name: `s${this.states.length}`, site, label, enter, edges: new Map() }
    this.states.push(state)
    return link(from, state)
  }
}

export function edgeFrom(state: State, event: string, label: string | undefined): Edge {
  const edge = { label }
  state.edges.set(event, edge)
  return edge
}

export function link(from: Loose, target: State, effect?: Edge['effect']): State {
  for (const edge of from) Object.assign(edge, { target, effect })
  return target
}

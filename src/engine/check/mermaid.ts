import { describeState } from '../plan/labels.js'
import { planOf } from '../plan/planner.js'
import type { Recipe } from '../recipe/types.js'

/** The recipe's state machine as a Mermaid flowchart. Pauses, which any state can make, are left out. */
export function toMermaid(recipe: Recipe): string {
  const { states, transitions } = planOf(recipe, !recipe.spawn)
  const anyWait = `s${states.length + 1}`
  const nodes = states.map((state) => {
    const label = toLabel(describeState(state))
    return transitions.some(({ from }) => from === state) ? `${state.name}[${label}]` : `${state.name}([${label}])`
  })
  if (transitions.some(({ from }) => !from)) nodes.push(`${anyWait}["during any wait"]`)
  const edges = [...states, undefined].flatMap((state) =>
    transitions
      .filter(({ from, label }) => from === state && label !== undefined)
      .map(({ to, label }) => `${state?.name ?? anyWait} -->${label ? `|${toLabel(label)}|` : ''} ${to.name}`),
  )
  return ['flowchart TD', ...nodes, 'start((start)) --> s1', ...edges].join('\n  ')
}

/** Mermaid reads quotes, HTML, Markdown and its own directives inside a label, so those characters become entities. */
function toLabel(text: string): string {
  const escaped = text.replace(/["#$%&*;<>\\_`|\x00-\x09\x0b-\x1f]/g, (character) => `#${character.charCodeAt(0)};`)
  return `"${escaped.replaceAll('\n', '<br>') || ' '}"`
}

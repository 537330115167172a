import type { Recipe } from '../recipe/types.js'
import { chartOf } from '../run/compile.js'

/** The recipe's state machine as a Mermaid flowchart. */
export function toMermaid(recipe: Recipe): string {
  const { initial, states } = chartOf(recipe)
  // State names may hold anything, and Mermaid's ids may not.
  const ids = new Map(Object.keys(states).map((name, index) => [name, `s${index + 1}`]))
  const nodes = Object.entries(states).map(([name, { label, to }]) =>
    to.length === 0 ? `${ids.get(name)}([${toLabel(label)}])` : `${ids.get(name)}[${toLabel(label)}]`,
  )
  const edges = Object.entries(states).flatMap(([name, { to }]) =>
    to.map(({ target, label }) => `${ids.get(name)} -->${label ? `|${toLabel(label)}|` : ''} ${ids.get(target)}`),
  )
  return ['flowchart TD', ...nodes, `start((start)) --> ${ids.get(initial)}`, ...edges].join('\n  ')
}

/** Mermaid reads quotes, HTML, Markdown and its own directives inside a label, so those characters become entities. */
function toLabel(text: string): string {
  const escaped = text.replace(/["#$%&*;<>\\_`|\x00-\x09\x0b-\x1f]/g, (character) => `#${character.charCodeAt(0)};`)
  return `"${escaped.replaceAll('\n', '<br>') || ' '}"`
}

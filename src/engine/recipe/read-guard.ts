import type { Node } from './document.js'
import { readText } from './fields.js'
import { readPattern } from './read-pattern.js'
import { refuse } from './recipe-error.js'
import type { Scope } from './scope.js'
import type { Guard, TextPattern } from './types.js'
import { parseFlag } from './values.js'

/** Reads an `if` or `unless`: a name, or a map from names to a value or to `{ regex }`. */
export function readGuard(node: Node, scope: Scope): Guard {
  if (!node.fields) return [{ name: scope.mention(readText(node), node.place) }]
  return [...node.fields].map(([name, field]) => {
    scope.mention(name, field.keyPlace ?? field.place)
    if (field.fields) return { name, matches: readPattern(field, scope) as TextPattern }
    const written = readText(field)
    if (written.includes('${{')) {
      refuse(field.place, 'A guard compares with text as written, so ${{ }} has no meaning here. Use { regex: ... }.')
    }
    // A boolean parameter holds `true` or `false`, however it was given.
    const equals = scope.paramNamed(name)?.type === 'boolean' ? String(parseFlag(written) ?? written) : written
    return { name, equals }
  })
}

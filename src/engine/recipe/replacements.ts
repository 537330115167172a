import type { Replacement } from '../../terminal/editor/open-file.js'
import { UsageError } from '../../terminal/errors.js'
import type { Node } from './document.js'
import { refuse } from './recipe-error.js'
import type { Scope } from './scope.js'
import { itemsOf, namesIn, renderTemplate, requireBinding, soleNameOf } from './template.js'
import type { Lookup, Step, Template } from './types.js'

type Replace = Required<Step>['replace']

/** A step's `replace`: a list of `{ old, new }`, or the name of a map from old text to new. */
export function readReplace(node: Node, scope: Scope): Replace {
  if (node.items) {
    const read = (item: Node, key: string) => scope.readTemplate(item.fields?.get(key) ?? item)
    return node.items.map((item) => [read(item, 'old'), read(item, 'new')])
  }
  const template = scope.readTemplate(node)
  const name = soleNameOf(template)
  if (name !== undefined && scope.paramNamed(name)?.type === 'map') return template
  refuse(node.place, 'Expected a list of { old, new }, or ${{ name }} of a parameter with `type: map`.')
}

export function replacementsOf(replace: Replace, lookup: Lookup): { replacements: Replacement[]; secret: boolean } {
  const secret = namesIn(replace).some((name) => lookup(name)?.secret)
  const text = (template: Template) => renderTemplate(template, lookup, 'text').text
  if (!('parts' in replace))
    return { replacements: replace.map(([old, next]) => ({ old: text(old), new: text(next) })), secret }
  const name = soleNameOf(replace) ?? ''
  const { value } = requireBinding(name, lookup)
  if (!(value instanceof Map)) throw new UsageError(`"${name}" is no longer a map, so it has no replacements.`)
  return { replacements: [...value].map(([old, next]) => ({ old, new: itemsOf(name, next).join('\n') })), secret }
}

import type { ErrorObject } from 'ajv'
import type { Node } from './document.js'
import { formatPlace, RecipeError, refuse } from './recipe-error.js'
import { validate } from './schema-validator.js'
import { adviseOnKey, BRACKET_ADVICE } from './syntax-advice.js'
import type { Place } from './types.js'
import { quote, suggest } from './wording.js'

const COMMA_ADVICE = ' Inside { }, a comma ends the value before it. Put text that has one in quotes.'

const FORMAT_VERSION = 1
const MOST_ERRORS_SHOWN = 8
/** These only repeat an error that was found further in. */
const SUMMARY_KEYWORDS = new Set(['if', 'propertyNames'])

/** Throws with every place where the document breaks the schema. */
export function assertSchema(root: Node): void {
  const version = root.fields?.get('version')
  if (version && Number(version.text) > FORMAT_VERSION) {
    refuse(
      version.place,
      `This recipe is in format version ${version.text}, and this dsh-expect reads version ${FORMAT_VERSION}. Update dsh-expect.`,
    )
  }
  if (validate(toData(root))) return
  const errors = (validate.errors ?? []).filter(({ keyword }) => !SUMMARY_KEYWORDS.has(keyword))
  // A key is mostly missing because it is misspelt, and the unknown key tells that better.
  const withUnknownKey = new Set(
    errors.filter(({ keyword }) => keyword === 'additionalProperties').map((error) => error.instancePath),
  )
  const causes = errors.filter(
    ({ keyword, instancePath }) => keyword !== 'required' || !withUnknownKey.has(instancePath),
  )
  const lines = causes
    .slice(0, MOST_ERRORS_SHOWN)
    .map((error) => explain(error, root))
    .sort(([a], [b]) => a.line - b.line || a.column - b.column)
    .map(([place, message]) => `${formatPlace(place)}: ${message}`)
  if (causes.length > lines.length) lines.push(`And ${causes.length - lines.length} more.`)
  throw new RecipeError(lines.join('\n'))
}

function toData({ text, isNull, items, fields }: Node): unknown {
  if (items) return items.map(toData)
  if (fields) return Object.fromEntries([...fields].map(([name, field]) => [name, toData(field)]))
  return isNull ? null : (text ?? null)
}

function explain({ instancePath, keyword, params, parentSchema, data }: ErrorObject, root: Node): [Place, string] {
  const { node, key } = follow(root, instancePath)
  const placeOfKey = (name: string) => node.fields?.get(name)?.keyPlace ?? node.place
  if (keyword === 'additionalProperties') {
    const name: string = params.additionalProperty
    const known = Object.keys(parentSchema?.properties ?? {}).filter((each) => each !== '$schema')
    const value = node.fields?.get(name)
    // A key with no colon after it is the rest of a value that a comma cut off.
    const isStray = value?.place === value?.keyPlace
    const advice = adviseOnKey(name) ?? (isStray ? COMMA_ADVICE : suggest(name, known, 'Expected one of'))
    return [placeOfKey(name), `Unknown key ${quote(name)}.${advice}`]
  }
  if (keyword === 'required') return [node.place, `Expected the key "${params.missingProperty}" in this map.`]

  const allowed: string[] = keyword === 'enum' ? params.allowedValues.map(String) : []
  const expected: string = parentSchema?.title ?? `one of ${allowed.join(', ')}`
  // The error is about one of the map's keys, not about the map.
  if (node.fields && typeof data === 'string') return [placeOfKey(data), `Expected ${expected}, found ${quote(data)}.`]
  const advice = advise(node, expected) ?? (parentSchema?.title ? '' : suggest(node.text ?? '', allowed))
  return [node.place, `Expected ${expected}${key ? ` in \`${key}\`` : ''}, found ${describeNode(node)}.${advice}`]
}

function follow(root: Node, pointer: string): { node: Node; key: string | undefined } {
  let node = root
  let key: string | undefined
  for (const escaped of pointer.split('/').slice(1)) {
    const segment = escaped.replaceAll('~1', '/').replaceAll('~0', '~')
    if (node.fields) key = segment
    node = node.fields?.get(segment) ?? node.items?.[Number(segment)] ?? node
  }
  return { node, key }
}

function advise({ text, items, fields }: Node, expected: string): string | undefined {
  const wantsText = /^(text|a message)/.test(expected)
  if (items && wantsText) return ` ${BRACKET_ADVICE}`
  if (fields && wantsText) return ' Put text in quotes when it has braces or a colon.'
  if (text?.startsWith('${{') && expected.includes('bare name')) return ' Leave out the ${{ }}.'
  const keyAdvice = text && adviseOnKey(text)
  if (keyAdvice) return keyAdvice
  if ((text || fields) && expected.startsWith('a list')) return ' Start each item with "- ", or put the items in [ ].'
  return undefined
}

function describeNode({ text, items, fields }: Node): string {
  if (items) return items.length > 0 ? 'a list' : 'an empty list'
  if (fields) return fields.size > 0 ? 'a map' : 'an empty map'
  return text === undefined ? 'nothing' : quote(text)
}

import { encodeKey } from '../../terminal/keys.js'
import { signalNamed } from '../../terminal/signals.js'
import type { Node } from './document.js'
import { assertAtMostOne, assertPartner, compact, listOf, placeOfKey, readField, readFlag, readText } from './fields.js'
import { type Include, readCall } from './read-inclusion.js'
import { readPattern } from './read-pattern.js'
import { atPlace, refuse } from './recipe-error.js'
import type { Scope } from './scope.js'
import { FIELDS, type Kinds, keyOf, STEP_KEYS } from './step-keys.js'
import type { Fallback, Step } from './types.js'
import { countOf, durationOf } from './values.js'

interface Context {
  scope: Scope
  include: Include
  /** The position of what is being read, such as `steps.2.cases`. */
  path: string
}

/** Reads a list of steps, cases or handlers. One without an id is named by its position, counted from 1. */
export function readSteps(list: Node, context: Context): Step[] {
  const role = /(case|handler)s$/.exec(context.path)?.[1]
  const nodes = listOf(list)
  if (nodes.length === 0 && role === 'case') refuse(list.place, 'Expected at least one case, found an empty list.')
  return nodes.map((node, index) => {
    if (role && node.fields?.has('cases')) {
      refuse(placeOfKey(node, 'cases'), `A ${role} waits for one \`expect\`. Put further \`cases\` in its \`steps\`.`)
    }
    if (role && !node.fields?.has('expect'))
      refuse(node.place, `A ${role} needs \`expect\`, the pattern that makes it fire.`)
    return readStep(node, { ...context, path: `${context.path}.${index + 1}` })
  })
}

function readStep(node: Node, { scope, include, path }: Context): Step {
  const fields = FIELDS.filter((field) => node.fields?.has(keyOf(field)))
  for (const { group } of fields.map((field) => STEP_KEYS[field])) {
    if (group) assertAtMostOne(node, fields.filter((field) => STEP_KEYS[field].group === group).map(keyOf), group)
  }
  assertPartner(node, 'with', ['call'])
  assertPartner(node, 'as', ['for_each'])

  const inner = fields.includes('forEach') ? scope.insideLoop(entryNameOf(node)) : scope
  const values = fields.map((field) => {
    const read = READERS[STEP_KEYS[field].kind]
    const context = { scope: field === 'forEach' ? scope : inner, include, path: `${path}.${field}` }
    return [field, readField<unknown>(node, keyOf(field), (value) => read(value, context, node))]
  })
  return { place: node.place, id: readField(node, 'id', readText) ?? path, ...Object.fromEntries(values) }
}

const entryNameOf = (step: Node) => readField(step, 'as', readText) ?? 'item'

const READERS: { [Kind in keyof Kinds]: (node: Node, context: Context, step: Node) => Kinds[Kind] } = {
  flag: readFlag,
  word: readText,
  steps: readSteps,
  text: (node, { scope }) => scope.readTemplate(node),
  duration: (node, { scope }) => scope.readChecked(node, durationOf),
  count: (node, { scope }) => scope.readChecked(node, countOf),
  fallback: (node) => readField(node, 'goto', (id) => ({ goto: readText(id) })) ?? (readText(node) as Fallback),
  if: (node, { scope }) => scope.readGuard(node),
  expect: (node, { scope }) => readPattern(node, scope),
  yield: (node, { scope }) =>
    compact({
      message: scope.readTemplate(node.fields?.get('message') ?? node),
      into: readField(node, 'into', readText),
      choices: readField(node, 'choices', (choices) => listOf(choices).map(scope.readTemplate)),
    }),
  keys: (node, { scope }) => listOf(node).map((key) => scope.readChecked(key, ({ source }) => encodeKey(source))),
  signal: (node) => atPlace(node.place, () => signalNamed(readText(node))),
  forEach: (node, { scope }, step) => ({ list: scope.mention(readText(node), node.place), as: entryNameOf(step) }),
  call: (node, { scope, include }, step) => readCall(node, step.fields?.get('with'), scope, include),
}

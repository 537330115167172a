import { encodeKey } from '../../terminal/keys.js'
import { clickOf } from '../../terminal/mouse.js'
import { signalNamed } from '../../terminal/signals.js'
import type { Node } from './document.js'
import { readAnswers } from './entries.js'
import { assertAtMostOne, assertPartner, compact, listOf, placeOfKey, readField, readFlag, readText } from './fields.js'
import { readGuard } from './read-guard.js'
import { type Loading, readCall, readRun } from './read-inclusion.js'
import { readPattern } from './read-pattern.js'
import { atPlace, refuse } from './recipe-error.js'
import { readReplace } from './replacements.js'
import { FIELDS, type Field, type Kinds, keyOf, STEP_KEYS } from './step-keys.js'
import type { Fallback, Step } from './types.js'
import { countOf, durationOf, parallelOf } from './values.js'

interface Context extends Loading {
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
    if (role && node.fields?.has('parallel')) {
      refuse(placeOfKey(node, 'parallel'), `On a ${role}, \`for_each\` is no loop. Put the \`run\` in its \`steps\`.`)
    }
    return readStep(node, { ...context, path: `${context.path}.${index + 1}` })
  })
}

function readStep(node: Node, outer: Context): Step {
  const { scope, path } = outer
  const fields = FIELDS.filter((field) => node.fields?.has(keyOf(field)))
  for (const field of fields) {
    const { group, needs = [] } = STEP_KEYS[field]
    for (const needed of needs) assertPartner(node, keyOf(field), [keyOf(needed)])
    if (group) assertAtMostOne(node, fields.filter((other) => STEP_KEYS[other].group === group).map(keyOf), group)
  }
  const single = ['send', 'select', 'check', 'answer', 'replace'].find((key) => node.fields?.has(key))
  if (single) assertAtMostOne(node, [single, 'defaults'], '`defaults` goes with `answers`, or stands alone.')
  assertPartner(node, 'with', ['call', 'run'])
  const goesOn = readField(node, 'on_fail', readFallback) === 'continue'
  assertPartner(node, 'on_fail', goesOn ? ['run', 'fail'] : ['run'])
  assertPartner(node, 'as', ['for_each'])

  const inner = fields.includes('forEach') ? scope.insideLoop(entryNameOf(node)) : scope
  const values = fields.map((field) => {
    const read = READERS[STEP_KEYS[field].kind]
    const context = { ...outer, scope: isAboutTheLoop(field) ? scope : inner, path: `${path}.${field}` }
    return [field, readField<unknown>(node, keyOf(field), (value) => read(value, context, node))]
  })
  return { place: node.place, id: readField(node, 'id', readText) ?? path, ...Object.fromEntries(values) }
}

const isAboutTheLoop = (field: Field) => field === 'forEach' || field === 'parallel'

const entryNameOf = (step: Node) => readField(step, 'as', readText) ?? 'item'

const READERS: { [Kind in keyof Kinds]: (node: Node, context: Context, step: Node) => Kinds[Kind] } = {
  flag: readFlag,
  word: readText,
  steps: readSteps,
  text: (node, { scope }) => scope.readTemplate(node),
  texts: (node, { scope }) => listOf(node).map(scope.readTemplate),
  clickText: (node, { scope }) => scope.readChecked(node, ({ source }) => clickOf(source)),
  point(node, { scope }) {
    if (listOf(node).length !== 2) atPlace(node.place, () => clickOf([]))
    return listOf(node).map((count) => scope.readChecked(count, ({ source }) => clickOf([source, source])))
  },
  answer: (node, { scope }) => node.items?.map(scope.readTemplate) ?? scope.readTemplate(node),
  replace: (node, { scope }) => readReplace(node, scope),
  answers: (node, { scope }) => readAnswers(node, scope),
  duration: (node, { scope }) => scope.readChecked(node, durationOf),
  count: (node, { scope }) => scope.readChecked(node, countOf),
  parallel: (node, { scope }) => scope.readChecked(node, parallelOf),
  fallback: readFallback,
  onFail: (node) => readFallback(node) as Kinds['onFail'],
  if: (node, { scope }) => readGuard(node, scope),
  expect: (node, { scope }) => readPattern(node, scope),
  yield: (node, { scope }) =>
    compact({
      message: scope.readTemplate(node.fields?.get('message') ?? node),
      into: readField(node, 'into', readText),
      choices: readField(node, 'choices', (choices) => listOf(choices).map(scope.readTemplate)),
      secret: readField(node, 'secret', readFlag),
    }),
  keys: (node, { scope }) => listOf(node).map((key) => scope.readChecked(key, ({ source }) => encodeKey(source))),
  signal: (node) => atPlace(node.place, () => signalNamed(readText(node))),
  forEach: (node, { scope }, step) => ({ list: scope.mention(readText(node), node.place), as: entryNameOf(step) }),
  call: (node, context, step) => readCall(node, step.fields?.get('with'), context),
  run: (node, context, step) => readRun(node, step.fields?.get('with'), context),
  retry: (node, { scope }) =>
    compact({
      times: scope.readChecked(node.fields?.get('times') ?? node, countOf),
      delay: readField(node, 'delay', (delay) => scope.readChecked(delay, durationOf)),
    }),
}

function readFallback(node: Node): Fallback {
  return readField(node, 'goto', (id) => ({ goto: readText(id) })) ?? (readText(node) as Fallback)
}

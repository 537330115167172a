import { encodeKey } from '../../terminal/keys.js'
import { signalNamed } from '../../terminal/signals.js'
import type { Node } from './document.js'
import { assertAtMostOne, assertPartner, compact, listOf, placeOfKey, readField, readFlag, readText } from './fields.js'
import { type Include, readCall } from './read-inclusion.js'
import { readPattern } from './read-pattern.js'
import { atPlace, refuse } from './recipe-error.js'
import type { Scope } from './scope.js'
import type { Fallback, Step, Template } from './types.js'
import { countOf, durationOf } from './values.js'

export interface Reading {
  scope: Scope
  include: Include
}

/** Reads the list under `key`. A step without an id is named by its position, counted from 1. */
export function readSteps(
  owner: Node,
  key: 'steps' | 'cases' | 'handlers',
  path: string,
  reading: Reading,
): Step[] | undefined {
  return readField(owner, key, (list) => {
    const nodes = listOf(list)
    if (nodes.length === 0 && key === 'cases') refuse(list.place, 'Expected at least one case, found an empty list.')
    return nodes.map((node, index) => {
      if (key !== 'steps') assertWait(node, key === 'cases' ? 'case' : 'handler')
      return readStep(node, `${path}${key}.${index + 1}`, reading)
    })
  })
}

function assertWait(node: Node, role: string): void {
  if (node.fields?.has('cases')) {
    refuse(placeOfKey(node, 'cases'), `A ${role} waits for one \`expect\`. Put further \`cases\` in its \`steps\`.`)
  }
  if (!node.fields?.has('expect')) refuse(node.place, `A ${role} needs \`expect\`, the pattern that makes it fire.`)
}

function readStep(node: Node, position: string, outer: Reading): Step {
  assertAtMostOne(node, ['expect', 'cases'], 'Make the `expect` one of the cases.')
  assertAtMostOne(node, ['steps', 'call'], 'Make the `call` one of the steps.')
  assertAtMostOne(node, ['goto', 'again', 'fail', 'done'], 'A step goes on in one way.')
  assertPartner(node, 'with', ['call'])
  assertPartner(node, 'as', ['for_each'])

  const forEach = readForEach(node, outer.scope)
  const scope = forEach ? outer.scope.insideLoop(forEach.as) : outer.scope
  const reading = { ...outer, scope }
  const field = <Result>(key: string, read: (value: Node) => Result) => readField(node, key, read)
  const readDuration = (value: Node) => scope.readChecked(value, durationOf)
  return compact<Step>({
    place: node.place,
    id: field('id', readText) ?? position,
    if: field('if', scope.readGuard),
    unless: field('unless', scope.readGuard),
    expect: field('expect', (pattern) => readPattern(pattern, scope)),
    cases: readSteps(node, 'cases', `${position}.`, reading),
    timeout: field('timeout', readDuration),
    onTimeout: field('on_timeout', readFallback),
    patient: field('patient', readFlag),
    capture: field('capture', readText),
    append: field('append', readFlag),
    say: field('say', scope.readTemplate),
    hint: field('hint', scope.readTemplate),
    yield: field('yield', (question) => readYield(question, scope)),
    type: field('type', scope.readTemplate),
    paste: field('paste', scope.readTemplate),
    send: field('send', scope.readTemplate),
    keys: field('keys', (keys) => listOf(keys).map((key) => scope.readChecked(key, assertKey))),
    signal: field('signal', (name) => atPlace(name.place, () => signalNamed(readText(name)))),
    delay: field('delay', readDuration),
    visible: field('visible', readFlag),
    steps: readSteps(node, 'steps', `${position}.`, reading),
    forEach,
    call: field('call', (target) => readCall(target, node.fields?.get('with'), scope, reading.include)),
    goto: field('goto', readText),
    again: field('again', readFlag),
    fail: field('fail', scope.readTemplate),
    done: field('done', readFlag),
    max: field('max', (max) => scope.readChecked(max, countOf)),
    onMax: field('on_max', readFallback),
  })
}

function readForEach(node: Node, scope: Scope): Step['forEach'] {
  return readField(node, 'for_each', (list) => ({
    list: scope.mention(readText(list), list.place),
    as: readField(node, 'as', readText) ?? 'item',
  }))
}

function readYield(node: Node, scope: Scope): Step['yield'] {
  return compact({
    message: scope.readTemplate(node.fields?.get('message') ?? node),
    into: readField(node, 'into', readText),
    choices: readField(node, 'choices', (choices) => listOf(choices).map(scope.readTemplate)),
  })
}

function readFallback(node: Node): Fallback {
  return readField(node, 'goto', (id) => ({ goto: readText(id) })) ?? (readText(node) as Fallback)
}

function assertKey({ source }: Template): void {
  encodeKey(source, { applicationCursor: false })
}

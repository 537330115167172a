import { signalNamed } from '../../terminal/signals.js'
import { sampleOf, sampleRegexOf } from './captures.js'
import type { Node } from './document.js'
import {
  assertAtMostOne,
  assertPartner,
  listOf,
  placeOfKey,
  readField,
  readFlag,
  readText,
  readTexts,
} from './fields.js'
import { atPlace, refuse } from './recipe-error.js'
import { assertPatternSize } from './regex-budget.js'
import type { Scope } from './scope.js'
import type { Pattern, TextPattern } from './types.js'
import { durationOf } from './values.js'

export function readPattern(node: Node, scope: Scope): Pattern {
  if (!node.fields) return readTextPattern('text', node, node, scope)
  assertAtMostOne(node, ['text', 'regex', 'exit', 'signal', 'idle'], 'To wait for either, use `cases`.')
  for (const option of ['ignore_case', 'in', 'gone', 'except']) assertPartner(node, option, ['text', 'regex'])
  return (
    readField(node, 'text', (text) => withException(readTextPattern('text', text, node, scope), node, scope)) ??
    readField(node, 'regex', (regex) => withException(readTextPattern('regex', regex, node, scope), node, scope)) ??
    readField<Pattern>(node, 'exit', (exit) => ({
      kind: 'exit',
      codes: exit.text === 'any' ? 'any' : readTexts(exit).map(Number),
    })) ??
    readField<Pattern>(node, 'signal', (names) => ({
      kind: 'exit',
      codes: [],
      signals: listOf(names).map((name) => atPlace(name.place, () => signalNamed(readText(name)))),
    })) ??
    readField<Pattern>(node, 'idle', (idle) => ({ kind: 'idle', duration: scope.readChecked(idle, durationOf) })) ??
    refuse(node.place, 'Expected one of text, regex, exit, signal or idle, found an empty map.')
  )
}

function withException(pattern: TextPattern, options: Node, scope: Scope): TextPattern {
  const except = readField(options, 'except', (regex) => readTextPattern('regex', regex, options, scope))
  if (!except) return pattern
  if (pattern.in !== 'prompt')
    refuse(placeOfKey(options, 'except'), '`except` needs `in: prompt`, which is one whole line.')
  return { ...pattern, except }
}

function readTextPattern(kind: TextPattern['kind'], source: Node, options: Node, scope: Scope): TextPattern {
  if (!source.text) {
    refuse(source.place, 'Expected text to wait for, found none. Put a prompt such as "# " or "> " in quotes.')
  }
  atPlace(source.place, () => assertPatternSize(readText(source)))
  const pattern: TextPattern = {
    kind,
    source: kind === 'regex' ? scope.readRegex(source) : scope.readTemplate(source),
    ignoreCase: readField(options, 'ignore_case', readFlag) ?? false,
    in: (readField(options, 'in', readText) as TextPattern['in'] | undefined) ?? 'stream',
    gone: readField(options, 'gone', readFlag) ?? false,
  }
  if (pattern.gone && (pattern.in === 'stream' || pattern.in === 'prompt')) {
    refuse(
      placeOfKey(options, 'gone'),
      '`gone` needs `in: screen`, `in: selection` or `in: question`, where text can disappear.',
    )
  }
  if (kind === 'regex') {
    atPlace(source.place, () => {
      scope.regexBudget.spend(sampleOf(pattern), pattern.ignoreCase)
      sampleRegexOf(pattern)
    })
  }
  return pattern
}

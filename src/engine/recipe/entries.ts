import { type AnswerEntry, hasWords } from '../../dialogue/answers/entry.js'
import { UsageError } from '../../terminal/errors.js'
import type { Node } from './document.js'
import { assertAtMostOne, compact, listOf as nodesOf, readField, readFlag } from './fields.js'
import { refuse } from './recipe-error.js'
import { readReplace, replacementsOf } from './replacements.js'
import type { Scope } from './scope.js'
import { renderTemplate } from './template.js'
import type { Entry, Lookup } from './types.js'
import { answerOf, listOf } from './values.js'

const VALUES = ['answer', 'check', 'replace']

/** A step's `answers`. */
export function readAnswers(list: Node, scope: Scope): Entry[] {
  return nodesOf(list).map((node) => {
    assertAtMostOne(node, VALUES, 'An entry answers one question.')
    if (!VALUES.some((key) => node.fields?.has(key)))
      refuse(node.place, 'An entry needs `answer`, `check` or `replace`. An empty answer takes the default.')
    const question = scope.readTemplate(node.fields?.get('question') ?? node)
    if (!hasWords(question.source)) refuse(node.place, 'The `question` is empty, so it would fit every question.')
    return compact({
      question,
      answer: readField(node, 'answer', (value) => value.items?.map(scope.readTemplate) ?? scope.readTemplate(value)),
      check: readField(node, 'check', (value) => nodesOf(value).map(scope.readTemplate)),
      replace: readField(node, 'replace', (value) => readReplace(value, scope)),
      repeat: readField(node, 'repeat', readFlag),
    })
  })
}

/** An entry with its values filled in. */
export function entryOf({ question: words, answer, check, replace, repeat }: Entry, lookup: Lookup): AnswerEntry {
  const question = renderTemplate(words, lookup, 'text').text
  if (!hasWords(question))
    throw new UsageError(`The question "${words.source}" is empty, so it would fit every question.`)
  if (check) return { question, repeat, check: listOf(check, lookup).items }
  if (replace) return { question, repeat, replace: replacementsOf(replace, lookup).replacements }
  const { value, secret } = answerOf(answer ?? [], lookup)
  return { question, repeat, ...(secret && typeof value === 'string' ? { secret: value } : { answer: value }) }
}

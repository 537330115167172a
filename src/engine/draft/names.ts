import { stableFragments } from './stable-text.js'

const words = (list: string) => new Set(list.split(' '))

/** What a question opens with before it comes to its subject. */
const OPENING = words(
  'please enter type input choose select pick provide specify give what which who is are do does would should shall ' +
    'will can we i you want wish like need to s now sure really',
)
const ARTICLES = words('the a an your my our this these some')
/** What follows one of these only says more about the subject. */
const CONNECTIVES = words(
  'it please in for to of on at from with which that do does would should shall will is are you and or if by now again whose who where when',
)
/** Subjects that need an owner: "name of the project" is `project_name`. */
const ATTRIBUTES = words('name number size type path id address version length kind location')
const WORD = /\p{L}[\p{L}\p{M}]*(?:-\p{L}+)*/gu
const LONGEST = { words: 4, characters: 40 }

/** Names for the answer to a question, the shortest first. A later one serves when an earlier one is taken. */
export function namesFor(question: string): string[] {
  const all = wordsOf(question)
  if (all[0] === 'how' && (all[1] === 'many' || all[1] === 'much')) all.splice(0, 2)
  const start = all.findIndex((word) => !OPENING.has(word))
  const rest = start === -1 ? [] : all.slice(start)
  // "What is your project called?"
  if (rest.length > 1 && /^(?:named|called)$/.test(rest.at(-1) ?? '')) {
    return [nameOf([...rest.slice(0, -1).filter((word) => word !== 'be'), 'name'])]
  }
  // "Is CN=Kim, O=Acme correct?"
  if (/\b(?:correct|ok|okay)\?/i.test(question)) return ['correct']
  // "Key is valid for?"
  if (rest[1] === 'is' && rest.length > 2) rest.splice(1, 1)
  const subject = phrase(rest)
  const detail = phrase(rest.slice(subject.length + 1))
  const owned = subject.length === 1 && ATTRIBUTES.has(subject[0] ?? '') && rest[1] === 'of' && detail.length > 0
  const names = owned ? [[...detail, ...subject]] : [subject, [...detail, ...subject], rest]
  return [...new Set(names.map(nameOf))].filter(Boolean)
}

/** The words of the sentence that asks: the one with a question mark, or else the last. */
function wordsOf(question: string): string[] {
  // A program may put a mark, or its own name, before the question.
  const plain = question.replace(/\([^)]*\)|\[[^\]]*\]/g, ' ').replace(/^\s*(?:\? |[a-z]+: (?=\p{L}))/u, '')
  const sentences = plain
    .split(/(?<=[.!?:])\s+(?=\p{Lu})|\n/u)
    .filter((sentence) => stableFragments(sentence).length > 0)
  const asking = sentences.findLast((sentence) => sentence.includes('?')) ?? sentences.at(-1) ?? ''
  const found = stableFragments(asking).map((part) => part.toLowerCase().match(WORD) ?? [])
  const chosen: string[] = found.find((part) => part.some((word) => !OPENING.has(word))) ?? []
  // A dialog may name its field twice, in its message and in a label.
  return chosen.filter((word, index) => !ARTICLES.has(word) && word !== chosen[index - 1])
}

/** A name for one of several questions in the same words: the first word of their name, and what this one is about. */
export function nameAbout(subject: string, question: string): string {
  const [verb = 'answer'] = (namesFor(question)[0] ?? 'answer').split('_')
  return nameOf([verb, ...(subject.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []).slice(1 - LONGEST.words)])
}

function phrase(from: readonly string[]): string[] {
  // "First and last name" is one subject.
  const joins = (index: number) => index === 1 && from[1] === 'and' && from.length === LONGEST.words
  const end = from.findIndex((word, index) => index > 0 && CONNECTIVES.has(word) && !joins(index))
  return from.slice(0, end === -1 ? undefined : end)
}

function nameOf(parts: readonly string[]): string {
  return parts.slice(0, LONGEST.words).join('_').replaceAll('-', '_').slice(0, LONGEST.characters)
}

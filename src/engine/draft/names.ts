import { stableFragments } from './stable-text.js'

const words = (list: string) => new Set(list.split(' '))

/** What a question opens with before it comes to its subject. */
const OPENING = words(
  'please enter type input choose select pick provide specify give what which who is are do does would should shall ' +
    'will can we i you want wish like need to s now',
)
const ARTICLES = words('the a an your my our this these some')
/** What follows one of these only says more about the subject. */
const CONNECTIVES = words(
  'it please in for to of on at from with which that do does would should shall will is are you and or if by now again',
)
/** Subjects that need an owner: "name of the project" is `project_name`. */
const ATTRIBUTES = words('name number size type path id address version length kind location')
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
  const subject = phrase(rest)
  const detail = phrase(rest.slice(subject.length + 1))
  const owned = subject.length === 1 && ATTRIBUTES.has(subject[0] ?? '') && rest[1] === 'of' && detail.length > 0
  const names = owned ? [[...detail, ...subject]] : [subject, [...detail, ...subject], rest]
  return [...new Set(names.map(nameOf))].filter(Boolean)
}

/** The words of the sentence that asks: the one with a question mark, or else the last. */
function wordsOf(question: string): string[] {
  const plain = question.replace(/\([^)]*\)|\[[^\]]*\]/g, ' ').replace(/^\s*\? /, '')
  const sentences = plain
    .split(/(?<=[.!?:])\s+(?=\p{Lu})|\n/u)
    .filter((sentence) => stableFragments(sentence).length > 0)
  const asking = sentences.findLast((sentence) => sentence.includes('?')) ?? sentences.at(-1) ?? ''
  const found = stableFragments(asking).map((part) => part.toLowerCase().match(/\p{L}[\p{L}\p{M}]*/gu) ?? [])
  return (found.find((part) => part.some((word) => !OPENING.has(word))) ?? []).filter((word) => !ARTICLES.has(word))
}

function phrase(from: readonly string[]): string[] {
  const end = from.findIndex((word, index) => index > 0 && CONNECTIVES.has(word))
  return from.slice(0, end === -1 ? undefined : end)
}

function nameOf(parts: readonly string[]): string {
  return parts.slice(0, LONGEST.words).join('_').slice(0, LONGEST.characters)
}

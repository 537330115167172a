import { type Term, termsOf } from '../recipe/regex-terms.js'

const ASSERTION = /^(?:[$^]|\\[bBzA]|\(\?[a-zA-Z-]+\))$/
const BLANK = /^(?:[ \t\n]|\\[strn ]|\[(?:[ \t]|\\[strn])+\])$/
const CONTROLS = new Map(Object.entries({ '\\n': '\n', '\\r': '\r', '\\a': '\x07', '\\f': '\f', '\\v': '\v' }))

/**
 * Whether more output could make a match longer. `$` and `\b` do not prevent that: both hold where the output
 * has got to so far. Trailing blanks count only in a named group, since elsewhere nothing depends on them.
 */
export function canGrowAtEnd(source: string): boolean {
  return termsOf(source).some((branch) => endsOpen(branch, false, false))
}

function endsOpen(terms: readonly Term[], named: boolean, anchored: boolean): boolean {
  const last = terms.at(-1)
  if (!last) return false
  const { source, quantifier, branches } = last
  if (ASSERTION.test(source)) return endsOpen(terms.slice(0, -1), named, true)
  const lazy = quantifier.length > 1 && quantifier.endsWith('?')
  const varies = /[*+?,]/.test(quantifier.replace(/(?<=.)\?$/, '')) && (anchored || !lazy)
  if (varies && (named || !BLANK.test(source))) return true
  if (branches?.some((branch) => endsOpen(branch, named || source.endsWith('>'), anchored))) return true
  return /^(?:[*?]|\{0)/.test(quantifier) && endsOpen(terms.slice(0, -1), named, anchored)
}

/** The text that every match starts with, and whether a match is no more than that. */
export function leadingTextOf(source: string): { text: string; whole: boolean } {
  const [terms = [], ...others] = termsOf(source)
  let text = ''
  if (others.length > 0) return { text, whole: false }
  for (const { source: term, quantifier } of terms) {
    if (term === '^' && !text) continue
    const character = characterOf(term)
    if (character === undefined || quantifier) return { text, whole: false }
    text += character
  }
  return { text, whole: true }
}

/** The literal characters that every match has, in order. A space stands for each class, group or repeat. */
export function requiredTextOf(source: string): string {
  const [terms = [], ...others] = termsOf(source)
  if (others.length > 0) return ''
  return terms.map(({ source: term, quantifier }) => (!quantifier && characterOf(term)) || ' ').join('')
}

function characterOf(term: string): string | undefined {
  if (/^\\x[\da-f]{2}$/i.test(term)) return String.fromCharCode(Number.parseInt(term.slice(2), 16))
  return CONTROLS.get(term) ?? /^(?:\\([^\w])|([^\\.$^[(]))$/su.exec(term)?.slice(1).join('')
}

/** Whether a match depends on what is around it. */
export function hasAssertion(source: string): boolean {
  const check = (branches: readonly Term[][] = []): boolean =>
    branches
      .flat()
      .some((term) => (ASSERTION.test(term.source) && !term.source.startsWith('(')) || check(term.branches))
  return check(termsOf(source))
}

/** The literal characters that some alternative cannot do without. */
export function literalsOf(source: string): string {
  const collect = (branches: readonly Term[][] = []): string =>
    branches
      .flat()
      .filter(({ quantifier }) => !/^(?:[*?]|\{0)/.test(quantifier))
      .map((term) => characterOf(term.source) ?? collect(term.branches))
      .join('')
  return collect(termsOf(source))
}

/** Whether a named group holds a repeated `\w`, alone or in a class that has no other letters. */
export function capturesAsciiWord(source: string): boolean {
  const check = (branches: readonly Term[][] = [], named = false): boolean =>
    branches.flat().some(({ source: term, quantifier, branches: inner }) => {
      const isWord = /^(?:\\w$|\[(?!\^).*\\w)/.test(term) && !/\\[pW]/.test(term)
      return (named && isWord && quantifier !== '') || check(inner, named || term.endsWith('>'))
    })
  return check(termsOf(source))
}

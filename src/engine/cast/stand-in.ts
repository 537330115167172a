// A replay has to match the output again, and `(?<code>\d{6})` does not match `***`. So where a regex captured a
// secret, the recording holds a stand-in that is made from the regex alone.
import { compileRegex } from '../../channel/match/regex.js'
import { MASK } from '../../terminal/secrets.js'
import { sampleOf } from '../recipe/captures.js'
import { type Term, termsOf } from '../recipe/regex-terms.js'
import type { Recipe } from '../recipe/types.js'
import { includedBy, walk } from '../recipe/walk.js'

const PRINTABLE = Array.from({ length: 95 }, (_, index) => String.fromCharCode(32 + index))
/** The first that fits is taken, so a stand-in looks as made up as its regex allows. */
const FILLERS = ['*', 'x', 'X', '0', ...PRINTABLE, '\n']
/** A stand-in is masked in a replay, as the secret was. A short one would occur in other text too. */
const USUAL_LENGTH = 8

/** What a recording shows in place of a secret that a run of `recipe` has captured. */
export function standInFor(secret: string, recipe: Recipe): string {
  const group = namedGroupsOf(recipe).find(({ term, ignoreCase }) =>
    compileRegex(sourceOf({ ...term, quantifier: '' }), { ignoreCase }).matchesWhole(secret),
  )
  return (group && exampleOf(group.term)) || MASK
}

/** Those of steps that are marked `secret` come first. The mark also reaches nested steps and called recipes. */
function namedGroupsOf(recipe: Recipe): { term: Term; ignoreCase: boolean }[] {
  const recipesIn = (outer: Recipe): Recipe[] => [outer, ...includedBy(outer).flatMap(recipesIn)]
  const groupsIn = (branches: Term[][] = []): Term[] =>
    branches.flat().flatMap((term) => [...(/^\(\?P?</.test(term.source) ? [term] : []), ...groupsIn(term.branches)])
  return recipesIn(recipe)
    .flatMap((each) => walk(each).map(({ step }) => step))
    .sort((one, other) => Number(other.secret === true) - Number(one.secret === true))
    .flatMap(({ expect }) =>
      expect?.kind === 'regex'
        ? groupsIn(termsOf(sampleOf(expect))).map((term) => ({ term, ignoreCase: expect.ignoreCase }))
        : [],
    )
}

function sourceOf({ source, branches, quantifier }: Term): string {
  const inside = branches?.map((terms) => terms.map(sourceOf).join('')).join('|')
  return (inside === undefined ? source : `${source}${inside})`) + quantifier
}

/** Text that a term matches once. An anchor matches none. */
function exampleOf({ source, branches }: Term): string {
  if (branches) return (branches[0] ?? []).map((term) => exampleOf(term).repeat(timesOf(term))).join('')
  const regex = compileRegex(source)
  return [...FILLERS, source].find((filler) => regex.matchesWhole(filler)) ?? ''
}

function timesOf({ quantifier, branches }: Term): number {
  const [, least = '', open, most] = /^\{(\d+)(,(\d*))?\}/.exec(quantifier) ?? []
  const usual = branches || !/^[*+{]/.test(quantifier) ? 1 : USUAL_LENGTH
  return least && !open ? Number(least) : Math.max(Number(least), Math.min(usual, most ? Number(most) : usual))
}

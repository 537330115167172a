import { findLiteral } from '../../channel/match/literal.js'
import { compileRegex, type Finder } from '../../channel/match/regex.js'
import type { Target } from '../../channel/match/types.js'
import { renderTemplate } from '../recipe/template.js'
import type { Lookup, Pattern, TextPattern } from '../recipe/types.js'
import { durationOf, guardHolds } from '../recipe/values.js'
import type { Entry, Memory, Site } from './site.js'

/** A pattern that a wait listens for, and whose it is. */
export interface Candidate {
  site: Site
  pattern: Pattern
  target: Target
  entry: Entry | undefined
  entryIndex: number
}

/** One for each entry of a `for_each`, and none where the guard is false. */
export function addCandidates(site: Site, candidates: Candidate[]): void {
  const { step, role } = site
  const pattern = step.expect
  if (!pattern) return
  const entries = role !== 'step' && step.forEach ? site.entries() : [undefined]
  for (const [entryIndex, whole] of entries.entries()) {
    const memory = site.memory(entryIndex)
    const entry = whole && nextAnswer(whole, memory)
    site.entry = entry
    if (memory.retired || (role !== 'step' && !guardHolds(step, site.lookup))) continue
    candidates.push({ site, pattern, target: targetOf(pattern, site.lookup, memory), entry, entryIndex })
  }
}

/** A list as a map's value gives successive answers. Past the last, `max` is reached before the value is used. */
function nextAnswer(entry: Entry, { firings }: Memory): Entry {
  const { key, value } = entry
  if (key === undefined || !Array.isArray(value)) return entry
  return { ...entry, value: value[Math.min(firings, value.length - 1)] ?? null, answers: value.length }
}

export function targetOf(pattern: Pattern, lookup: Lookup, memory?: Memory): Target {
  if (pattern.kind === 'exit') return { ...pattern }
  if (pattern.kind === 'idle') return { kind: 'idle', ms: durationOf(pattern.duration, lookup) }
  const finder = finderOf(pattern, lookup)
  if (pattern.in === 'stream' || pattern.in === 'prompt') return { kind: pattern.in, finder }
  return { kind: pattern.in, finder, gone: pattern.gone, matchedScreen: memory?.sight }
}

// A wait in a loop asks for its patterns in every round, and they rarely change.
const lastFinders = new WeakMap<TextPattern, { text: string; finder: Finder }>()

function finderOf(pattern: TextPattern, lookup: Lookup): Finder {
  const { kind, source, ignoreCase } = pattern
  const { text } = renderTemplate(source, lookup, kind)
  const last = lastFinders.get(pattern)
  if (last?.text === text) return last.finder
  const finder = kind === 'regex' ? compileRegex(text, { ignoreCase }) : findLiteral(text, ignoreCase)
  lastFinders.set(pattern, { text, finder })
  return finder
}

/** With its values filled in, where there is a `lookup`. */
export function describePattern(pattern: Pattern, lookup?: Lookup): string {
  if (pattern.kind === 'exit') return pattern.codes === 'any' ? 'exit' : `exit ${pattern.codes.join(' or ')}`
  const template = pattern.kind === 'idle' ? pattern.duration : pattern.source
  const filled = lookup && renderTemplate(template, lookup, pattern.kind === 'regex' ? 'regex' : 'text')
  // Quoting would change a secret, and masking would then miss it.
  const text = filled && !filled.secret ? filled.text : template.source
  if (pattern.kind === 'idle') return `idle ${text}`
  const shown = pattern.kind === 'regex' ? `/${text}/` : JSON.stringify(text)
  const where = pattern.in === 'stream' ? '' : ` ${pattern.gone ? 'gone from' : 'in'} ${pattern.in}`
  return `${shown}${pattern.ignoreCase ? ' in any case' : ''}${where}`
}

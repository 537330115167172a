import { findLiteral } from '../../channel/match/literal.js'
import { compileRegex, type Finder, type Regex } from '../../channel/match/regex.js'
import type { Target } from '../../channel/match/types.js'
import type { PlannedStep } from '../plan/plan.js'
import { namesUsedBy } from '../recipe/step-keys.js'
import { renderTemplate } from '../recipe/template.js'
import type { Lookup, Pattern } from '../recipe/types.js'
import { durationOf, guardHolds, regexOf } from '../recipe/values.js'
import type { Candidate, Entry, RunData } from './data.js'

/** What a wait looks for now: one candidate for each entry of a `for_each`, and none where the guard is false. */
export function candidatesOf(steps: readonly PlannedStep[], data: RunData): Candidate[] {
  const candidates: Candidate[] = []
  for (const planned of steps) {
    const { tallies } = data.of(planned)
    for (const candidate of compiled(planned, data)) {
      const tally = tallies[candidate.entryIndex]
      if (tally?.retired) continue
      const { target } = candidate
      const seen = tally?.screen !== undefined && 'gone' in target
      candidates.push(seen ? { ...candidate, target: { ...target, matchedScreen: tally.screen } } : candidate)
    }
  }
  return candidates
}

/** A list as a map's value gives successive answers. Past the last, `max` is reached before the value is used. */
export function nextAnswer(entry: Entry, firings: number): Entry {
  const { key, value } = entry
  if (key === undefined || !Array.isArray(value)) return entry
  return { ...entry, value: value[Math.min(firings, value.length - 1)] ?? null, answers: value.length, list: value }
}

export function targetOf(pattern: Pattern, lookup: Lookup): Target {
  if (pattern.kind === 'exit') return { ...pattern }
  if (pattern.kind === 'idle') return { kind: 'idle', ms: durationOf(pattern.duration, lookup) }
  const { kind, source, ignoreCase, gone, except } = pattern
  const { text } = renderTemplate(source, lookup, kind)
  const finder = kind === 'regex' ? compileRegex(text, { ignoreCase }) : findLiteral(text, ignoreCase)
  if (except) return { kind: 'prompt', finder: excluding(finder, regexOf(except, lookup)) }
  if (pattern.in === 'stream' || pattern.in === 'prompt') return { kind: pattern.in, finder }
  return { kind: pattern.in, finder, gone, matchedScreen: undefined }
}

function excluding(finder: Finder, exception: Regex): Finder {
  const { longest, spansLines } = finder
  return {
    longest,
    spansLines,
    mayMatch: (line) => finder.mayMatch(line),
    find: (line, from) => (exception.test(line) ? undefined : finder.find(line, from)),
  }
}

/** A table of answers is asked for at every prompt, so it is compiled again only when a name in it has changed. */
function compiled(planned: PlannedStep, data: RunData): readonly Candidate[] {
  const own = data.of(planned)
  const { expect, forEach } = planned.step
  const table = planned.role === 'step' ? undefined : forEach
  const names = own.compiled?.names ?? [
    ...namesUsedBy({ ...(expect && { expect }), ...(table && { forEach: table }) }),
    ...namesUsedBy(planned.step, ['guard']),
  ]
  const lookup = data.lookupOf(planned)
  const values = names.flatMap((name): unknown[] => {
    const [base, field] = name.split('.')
    // An entry's value changes with each of its successive answers.
    if (base === table?.as) return field !== 'key' && own.compiled?.hasLists ? own.tallies.map((t) => t.firings) : []
    // `append` adds to a list in place.
    const value = lookup(name)?.value
    return [value, Array.isArray(value) && value.length]
  })
  const last = own.compiled
  if (last?.values.length === values.length && last.values.every((value, at) => value === values[at])) {
    return last.candidates
  }

  const entries = table ? data.entriesOf(planned) : [undefined]
  const candidates = entries.flatMap((entry, entryIndex) => {
    const lookup = data.lookupOf(planned, entry && nextAnswer(entry, own.tallies[entryIndex]?.firings ?? 0))
    if (!expect || (planned.role !== 'step' && !guardHolds(planned.step, lookup))) return []
    const target = targetOf(expect, lookup)
    return { planned, target: table && target.kind === 'question' ? { ...target, table } : target, entry, entryIndex }
  })
  own.compiled = { names, values, candidates, hasLists: entries.some((entry) => Array.isArray(entry?.value)) }
  return candidates
}

import { explainMiss, findLikeness, type Seen, seenOn } from '../../channel/match/near-miss.js'
import { UsageError } from '../../terminal/errors.js'
import { renderTemplate } from '../recipe/template.js'
import { guardHolds } from '../recipe/values.js'
import { type Candidate, describePattern, targetOf } from './candidates.js'
import { describeGuard } from './labels.js'
import type { Site } from './site.js'
import type { Context, Diagnosis } from './state.js'
import type { Wait } from './wait.js'

const MOST_AWAITED = 20

/** What a wait was for, and the likeliest reason why it has not come. */
export function diagnose(wait: Wait, candidates: readonly Candidate[], { terminal, position }: Context): Diagnosis {
  const own = candidates.filter(({ site }) => site.role !== 'handler').slice(0, MOST_AWAITED)
  const seen = seenOn(terminal, position.consumed)
  const misses = own.map(({ site, pattern, entry }) => {
    site.entry = entry
    const label = describePattern(pattern, site.lookup)
    if (pattern.kind === 'exit' || pattern.kind === 'idle' || pattern.gone) return { label }
    return {
      label,
      sought: { ...pattern, label, text: renderTemplate(pattern.source, site.lookup, pattern.kind).text },
    }
  })
  const sought = misses.flatMap((miss) => miss.sought ?? [])
  const hint =
    firstOf(sought, (each) => explainMiss(each, seen)) ??
    explainGuard(wait, seen) ??
    explainOtherStep(wait, seen) ??
    firstOf(sought, (each) => findLikeness(each, seen))
  const waitsOut = wait.site.step.onTimeout && wait.site.step.onTimeout !== 'yield' && !wait.site.patient
  const patience =
    waitsOut && terminal.readiness().sign ? 'To reach `on_timeout` at a prompt, add `patient: true`.' : ''
  return {
    awaited: misses.map(({ label }) => label),
    looksAtScreen: own.some(({ target }) => target.kind === 'screen' || target.kind === 'selection'),
    hint: [hint, patience].filter(Boolean).join(' ') || undefined,
  }
}

function explainGuard({ own, handlers }: Wait, seen: Seen): string | undefined {
  const guarded = [...own, ...handlers.map(({ site }) => site)].filter(({ role }) => role !== 'step')
  const site = guarded.find((each) => !guardHolds(each.step, each.lookup) && matches(each, seen.prompt, seen))
  return site && `The ${site.role} ${nameOf(site)} matches, but its guard is false: ${describeGuard(site.step)}.`
}

function explainOtherStep({ site, steps }: Wait, seen: Seen): string | undefined {
  const others = steps.filter((other) => other !== site && other.frame === site.frame)
  const later = steps.includes(site) ? others.filter((other) => steps.indexOf(other) > steps.indexOf(site)) : []
  const answers = (step: Site, text: string) =>
    [step, ...step.children.filter(({ role }) => role === 'case')].some((each) => matches(each, text, seen))
  const ahead = later.find((other) => answers(other, seen.prompt)) ?? later.find((other) => answers(other, seen.unread))
  if (ahead) return `A later step matches: ${nameOf(ahead)}. Resume with goto "${ahead.ref.id}" to skip to it.`
  const earlier = others.findLast((other) => answers(other, seen.prompt))
  return earlier && `The earlier step ${nameOf(earlier)} matches this prompt, so its answer may have been refused.`
}

function matches({ step, lookup }: Site, text: string, seen: Seen): boolean {
  try {
    const target = step.expect && targetOf(step.expect, lookup)
    if (target?.kind === 'screen') return !target.gone && target.finder.find(seen.screen()) !== undefined
    if (target?.kind === 'prompt') return target.finder.find(seen.prompt) !== undefined
    const found = target?.kind === 'stream' ? target.finder.find(text) : undefined
    return found !== undefined && text.slice(found.start, found.end).trim() !== ''
  } catch (error) {
    // Its pattern holds a name that is not set yet.
    if (error instanceof UsageError) return false
    throw error
  }
}

function nameOf({ ref }: Site): string {
  return `"${ref.id}" (line ${ref.line})`
}

function firstOf<Item>(items: readonly Item[], explain: (item: Item) => string | undefined): string | undefined {
  for (const item of items) {
    const text = explain(item)
    if (text) return text
  }
  return undefined
}

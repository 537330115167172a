import type { Channel } from '../../channel/channel.js'
import { explainMiss, findLikeness, type Seen, seenOn } from '../../channel/match/near-miss.js'
import { UsageError } from '../../terminal/errors.js'
import { MAX_UNMATCHED_CHARS } from '../../terminal/limits.js'
import { describeGuard, describePattern } from '../plan/labels.js'
import type { Plan, PlannedStep, WaitState } from '../plan/plan.js'
import { renderTemplate } from '../recipe/template.js'
import { guardHolds } from '../recipe/values.js'
import { nextAnswer, targetOf } from './candidates.js'
import type { Candidate, RunData } from './data.js'

export interface Diagnosis {
  awaited: string[]
  looksAtScreen: boolean
  hint: string | undefined
}

const MOST_AWAITED = 20

/** What the wait under way is for, and the likeliest reason why it has not come. */
export function diagnose(plan: Plan, data: RunData, { terminal, position }: Channel): Diagnosis | undefined {
  if (!data.waiting) return undefined
  const { state, candidates } = data.waiting
  const own = candidates.filter(({ planned }) => planned.role !== 'handler').slice(0, MOST_AWAITED)
  const seen = seenOn(terminal, position.consumed)
  const misses = own.flatMap(({ planned, entry, entryIndex }) => {
    const pattern = planned.step.expect
    if (!pattern) return []
    const lookup = data.lookupOf(
      planned,
      entry && nextAnswer(entry, data.of(planned).tallies[entryIndex]?.firings ?? 0),
    )
    const label = describePattern(pattern, lookup)
    if (pattern.kind === 'exit' || pattern.kind === 'idle' || pattern.gone) return { label }
    return { label, sought: { ...pattern, label, text: renderTemplate(pattern.source, lookup, pattern.kind).text } }
  })
  // A near miss quotes the output.
  const sought =
    terminal.shown.hidden(terminal.transcript.start).length > 0 ? [] : misses.flatMap((miss) => miss.sought ?? [])
  const hint =
    firstOf(sought, (each) => explainMiss(each, seen)) ??
    explainGuard(state, data, seen) ??
    explainOtherStep(state, plan, data, seen) ??
    firstOf(sought, (each) => findLikeness(each, seen)) ??
    explainLength(own, terminal.transcript.end - position.consumed)
  const { onTimeout = 'yield' } = state.planned.step
  const waitsOut = onTimeout !== 'yield' && !data.flagOf(state.planned, 'patient')
  const patience =
    waitsOut && terminal.readiness().sign ? 'To reach `on_timeout` at a prompt, add `patient: true`.' : ''
  return {
    awaited: misses.map(({ label }) => label),
    looksAtScreen: own.some(({ target }) => target.kind === 'screen' || target.kind === 'selection'),
    hint: [hint, patience].filter(Boolean).join(' ') || undefined,
  }
}

function explainLength(candidates: readonly Candidate[], passedOver: number): string | undefined {
  const hasGroups = candidates.some(({ target }) => target.kind === 'stream' && target.finder.groupNames?.length)
  if (!hasGroups || passedOver <= MAX_UNMATCHED_CHARS) return undefined
  return `A regex cannot match more than ${MAX_UNMATCHED_CHARS} characters. Take a longer text with \`capture\`.`
}

function explainGuard({ own, handlers }: WaitState, data: RunData, seen: Seen): string | undefined {
  const barred = [...own, ...handlers].find(
    (each) =>
      each.role !== 'step' && !guardHolds(each.step, data.lookupOf(each)) && matches(each, seen.prompt, data, seen),
  )
  return (
    barred && `The ${barred.role} ${nameOf(barred)} matches, but its guard is false: ${describeGuard(barred.step)}.`
  )
}

export const LATER_STEP = 'A later step matches:'

function explainOtherStep(state: WaitState, { states }: Plan, data: RunData, seen: Seen): string | undefined {
  const isOtherWait = (other: Plan['states'][number]): other is WaitState =>
    other.kind === 'wait' && other !== state && other.planned.owner === state.planned.owner
  const answers = (text: string) => (other: WaitState) => other.own.some((each) => matches(each, text, data, seen))
  const later = states.slice(states.indexOf(state)).filter(isOtherWait)
  const ahead = (later.find(answers(seen.prompt)) ?? later.find(answers(seen.unread)))?.planned
  if (ahead) return `${LATER_STEP} ${nameOf(ahead)}. Resume with goto "${ahead.ref.id}" to skip to it.`
  const earlier = states.filter(isOtherWait).findLast(answers(seen.prompt))?.planned
  return earlier && `The earlier step ${nameOf(earlier)} matches this prompt, so its answer may have been refused.`
}

function matches(planned: PlannedStep, text: string, data: RunData, seen: Seen): boolean {
  try {
    const { expect } = planned.step
    const target = expect && targetOf(expect, data.lookupOf(planned))
    if (target?.kind === 'screen') return !target.gone && target.finder.find(seen.screen()) !== undefined
    if (target?.kind === 'question') return !target.gone && target.finder.find(`${seen.question()} `) !== undefined
    if (target?.kind === 'prompt') return target.finder.find(seen.prompt) !== undefined
    const found = target?.kind === 'stream' ? target.finder.find(text) : undefined
    return found !== undefined && text.slice(found.start, found.end).trim() !== ''
  } catch (error) {
    // Its pattern holds a name that is not set yet.
    if (error instanceof UsageError) return false
    throw error
  }
}

function nameOf({ ref }: PlannedStep): string {
  return `"${ref.id}" (line ${ref.line})`
}

function firstOf<Item>(items: readonly Item[], explain: (item: Item) => string | undefined): string | undefined {
  for (const item of items) {
    const text = explain(item)
    if (text) return text
  }
  return undefined
}

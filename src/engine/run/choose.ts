import type { Channel } from '../../channel/channel.js'
import { answer, check, replace, select } from '../../dialogue/acts.js'
import { answerUntilUsed } from '../../dialogue/answers/to-the-end.js'
import type { ActOptions, Outcome } from '../../dialogue/outcome.js'
import type { PlannedStep } from '../plan/plan.js'
import { entryOf } from '../recipe/entries.js'
import { replacementsOf } from '../recipe/replacements.js'
import { namesIn, renderTemplate } from '../recipe/template.js'
import type { Lookup, Step } from '../recipe/types.js'
import { answerOf, listOf } from '../recipe/values.js'
import type { Context } from './context.js'
import { stopFor } from './stops.js'
import { expire } from './wait.js'

/** Does a step's `select`, `check`, `answer`, `replace` or `answers`. False after a timeout that the recipe deals with. */
export async function choose(planned: PlannedStep, options: ActOptions, context: Context): Promise<boolean> {
  const { channel, data, signal } = context
  const timeoutMs = data.timeoutMsOf(planned)
  const stop = new AbortController()
  const abort = () => stop.abort()
  // A table gives each of its questions that time.
  const isTable = planned.step.answers !== undefined || planned.step.defaults === true
  const timer = channel.terminal.clock.setTimeout(abort, isTable ? Infinity : timeoutMs)
  signal.addEventListener('abort', abort)
  try {
    signal.throwIfAborted()
    const ticks = listAnswering(planned, context)
    const all = { ...options, ticks, signal: stop.signal }
    const outcome = await (isTable
      ? answerTable(planned, all, context)
      : attempt(planned.step, data.lookupOf(planned), channel, all))
    if (!outcome.done && outcome.reason === 'timeout') return expire(planned, outcome.message, context) ?? false
    // A menu is painted again at each key, and the next step must not match those repaints.
    if (outcome.done || outcome.spent) channel.position.skipToLastInput()
    if (outcome.done) return true
    if (outcome.spent && !isTable && data.firing) data.firing.stage = 'done'
    throw stopFor(outcome, channel.exit)
  } catch (error) {
    if (signal.aborted || error !== stop.signal.reason) throw error
    return expire(planned, `No question was answered within ${timeoutMs / 1000}s.`, context) ?? false
  } finally {
    timer.cancel()
    signal.removeEventListener('abort', abort)
  }
}

/** After a pause it goes on with the entries that are left. */
async function answerTable(planned: PlannedStep, options: ActOptions, { channel, data }: Context): Promise<Outcome> {
  const { answers = [], defaults } = planned.step
  const own = data.of(planned)
  const lookup = data.lookupOf(planned)
  for (const { entry } of own.due?.usedUp ?? []) own.usedEntries.add(entry)
  const left = answers.flatMap((entry) => (own.usedEntries.has(entry) ? [] : { ...entryOf(entry, lookup), entry }))
  const onUsed = ({ entry }: (typeof left)[number]) => entry.repeat || own.usedEntries.add(entry)
  const timeoutMs = data.timeoutMsOf(planned)
  const { due, ...outcome } = await answerUntilUsed(channel, left, { ...options, defaults, timeoutMs, onUsed })
  own.due = due
  return outcome
}

/** In a table, a list usually gives successive answers. A question with check boxes gets the whole list. */
function listAnswering(planned: PlannedStep, { data }: Context): string[] | undefined {
  const { answer, forEach } = planned.step
  const isEntry = answer && forEach && namesIn(answer).includes(`${forEach.as}.value`)
  return isEntry ? data.of(planned).entry?.list?.map(String) : undefined
}

function attempt(step: Step, lookup: Lookup, channel: Channel, options: ActOptions): Promise<Outcome> {
  if (step.select) return select(channel, renderTemplate(step.select, lookup, 'text').text, options)
  if (step.check) return check(channel, listOf(step.check, lookup).items, options)
  if (step.replace) {
    const { replacements, secret } = replacementsOf(step.replace, lookup)
    return replace(channel, replacements, { ...options, secret })
  }
  const { value, secret } = answerOf(step.answer ?? [], lookup)
  return answer(channel, value, { ...options, secret })
}

import { acts, type Outcome, type PlannedStep } from '../plan/plan.js'
import { itemsOf, renderTemplate, requireBinding, soleNameOf } from '../recipe/template.js'
import type { Lookup, Step, Template } from '../recipe/types.js'
import { countOf } from '../recipe/values.js'
import { act, typesSecret } from './act.js'
import type { Context } from './context.js'
import type { Resumed, RunData } from './data.js'
import { keepOutput, keepValue } from './keep.js'
import { assertMayJump, DEFAULT_MAX, Failure, Pause } from './stops.js'

// A `yield` pauses once the program has finished its prompt, or has gone on writing for this long.
const LONGEST_SETTLING_MS = 700

/** Does the parts of a step between its wait and its nested steps: count, tell, ask and act. */
export function fire(planned: PlannedStep, context: Context): Outcome | Promise<Outcome> {
  const { step } = planned
  const { data, channel } = context
  const tally = data.of(planned).tally()
  const lookup = data.lookupOf(planned)
  data.firing = { planned, atLimit: false }
  context.announce(planned.ref)
  if (!step.expect && !step.cases) keepOutput(planned, channel.position.stepStart, undefined, context)
  if (tally.firings >= maxOf(planned, lookup, data)) {
    assertMayJump(planned, 'max', data)
    const message = describeLimit(planned, lookup, data)
    data.firing.atLimit = true
    if (step.onMax === 'yield') throw new Pause('asked', `${message} Resume to go on.`)
    if (!step.onMax || step.onMax === 'fail') throw new Failure('limit', message)
    if (planned.role === 'handler' && step.onMax === 'continue') tally.retired = true
    return 'max'
  }
  tally.firings++
  if (step.hint) context.advise(textOf(step.hint, lookup))
  if (step.say) context.say(textOf(step.say, lookup))
  if (step.yield) return ask(planned, step.yield, context)
  return acts(step) ? act(planned, context) : 'next'
}

/** Goes on with a step that paused after its match. It types only into the question that it saw. */
export function resumeFiring(
  { planned, atLimit }: NonNullable<RunData['firing']>,
  { manual, movedOn }: Resumed,
  context: Context,
): Outcome | Promise<Outcome> {
  if (atLimit) context.data.of(planned).tally().firings = 0
  if (manual || (atLimit && movedOn)) return 'skip'
  if (atLimit) return fire(planned, context)
  if (!acts(planned.step)) return 'next'
  if (!movedOn) return act(planned, context)
  context.advise('The program had left that prompt, so nothing was typed.')
  return 'skip'
}

export function textOf(template: Template, lookup: Lookup): string {
  return renderTemplate(template, lookup, 'text').text
}

function maxOf(planned: PlannedStep, lookup: Lookup, data: RunData): number {
  const { step, role } = planned
  const answers = data.of(planned).entry?.answers ?? Infinity
  if (step.max) return Math.min(answers, countOf(step.max, lookup))
  if (answers < Infinity) return answers
  if (typesSecret(step, lookup)) return 1
  return role === 'handler' || step.again || step.goto ? DEFAULT_MAX : Infinity
}

function describeLimit(planned: PlannedStep, lookup: Lookup, data: RunData): string {
  const { entry } = data.of(planned)
  const max = maxOf(planned, lookup, data)
  if (max === entry?.answers) return `"${entry.key}" was asked again, and its list has only ${max} answers.`
  if (!planned.step.max && typesSecret(planned.step, lookup)) {
    return 'The secret was asked for again, so it was probably wrong. It is typed only once, unless `max` allows more.'
  }
  return `"${planned.ref.id}" has reached its \`max\` of ${max}.`
}

async function ask(
  planned: PlannedStep,
  { message, into, choices }: Required<Step>['yield'],
  context: Context,
): Promise<never> {
  const { channel, data, signal } = context
  const lookup = data.lookupOf(planned)
  const pause = new Pause('asked', textOf(message, lookup), {
    ask: {
      into,
      choices: choices?.flatMap((choice) => choicesOf(choice, lookup)),
      keep: (answer) => into !== undefined && keepValue(planned, into, answer, context),
    },
  })
  await channel.wait([], { signal, timeoutMs: LONGEST_SETTLING_MS, stopWhen: ({ settled }) => settled })
  throw pause
}

function choicesOf(template: Template, lookup: Lookup): string[] {
  const name = soleNameOf(template)
  return name === undefined ? [textOf(template, lookup)] : itemsOf(name, requireBinding(name, lookup).value)
}

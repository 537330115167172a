import { acts, chooses, type Outcome, type PlannedStep } from '../plan/plan.js'
import { renderTemplate } from '../recipe/template.js'
import type { Lookup, Step, Template } from '../recipe/types.js'
import { countOf, listOf } from '../recipe/values.js'
import { act, LEFT_THE_PROMPT, typesSecret } from './act.js'
import type { Context } from './context.js'
import type { Firing, Resumed, RunData } from './data.js'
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
  data.firing = { planned, stage: 'limit' }
  context.announce(planned.ref)
  if (!step.expect && !step.cases) keepOutput(planned, channel.position.stepStart, undefined, context)
  if (tally.firings >= maxOf(planned, lookup, data)) {
    assertMayJump(planned, 'max', data)
    const message = describeLimit(planned, lookup, data)
    if (step.onMax === 'yield') throw new Pause('asked', `${message} Resume to go on.`)
    if (!step.onMax || step.onMax === 'fail') throw new Failure('limit', message)
    if (planned.role === 'handler' && step.onMax === 'continue') tally.retired = true
    return 'max'
  }
  tally.firings++
  data.of(planned).usedEntries.clear()
  data.of(planned).due = undefined
  data.firing.stage = step.yield ? 'settling' : 'act'
  if (step.hint) context.advise(textOf(step.hint, lookup))
  if (step.say) context.say(textOf(step.say, lookup))
  if (step.yield) return ask(planned, step.yield, context)
  return actUnlessAsleep(data.firing, context)
}

/** The act of a step with a `sleep` has a state of its own, after the sleep's. */
function actUnlessAsleep(firing: Firing, context: Context): Outcome | Promise<Outcome> {
  const { step } = firing.planned
  return acts(step) && !step.sleep ? act(firing, context) : 'next'
}

/** Goes on with a step that paused after its match. It types only into the question that it saw. */
export function resumeFiring(
  firing: Firing,
  { manual, movedOn }: Resumed,
  slept: boolean,
  context: Context,
): Outcome | Promise<Outcome> {
  const { planned, stage } = firing
  const { step } = planned
  const counted = stage !== 'matched' && stage !== 'limit'
  if (stage === 'done') return 'next'
  if (stage === 'limit') context.data.of(planned).tally().firings = 0
  // Whoever helped has answered one question of many.
  if (counted && stage !== 'settling' && (step.answers || step.defaults) && !step.type && !step.paste)
    return act(firing, context)
  if (manual || (!counted && movedOn)) return 'skip'
  if (!counted) return fire(planned, context)
  if (stage === 'settling' && step.yield) return ask(planned, step.yield, context)
  // A step that answers by meaning reads the screen again before it confirms, so it is safe to repeat.
  const looks = chooses(step) && !step.type && !step.paste
  if (stage === 'typing' && !looks) context.advise('The run was paused while a step typed, so the rest was not typed.')
  else if (movedOn && acts(step) && !(looks && stage === 'act' && !step.expect && !step.cases))
    context.advise(LEFT_THE_PROMPT)
  else return slept ? act(firing, context) : actUnlessAsleep(firing, context)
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
  { message, into, choices, secret }: Required<Step>['yield'],
  context: Context,
): Promise<never> {
  const { channel, data, signal } = context
  const lookup = data.lookupOf(planned)
  const pause = new Pause('asked', textOf(message, lookup), {
    ask: {
      into,
      choices: choices && listOf(choices, lookup).items,
      secret: secret === true,
      visible: planned.step.visible === true,
      keep: (answer) => into !== undefined && keepValue(planned, into, answer, context, secret || undefined),
    },
  })
  await channel.wait([], { signal, timeoutMs: LONGEST_SETTLING_MS, stopWhen: ({ settled }) => settled })
  signal.throwIfAborted()
  data.firing = { planned, stage: 'act' }
  throw pause
}

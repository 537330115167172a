import { itemsOf, renderTemplate, requireBinding, soleNameOf } from '../recipe/template.js'
import type { Lookup, Template } from '../recipe/types.js'
import { countOf } from '../recipe/values.js'
import { act, typesSecret } from './act.js'
import { Failure, failureOfJump } from './failure.js'
import { keepOutput, keepValue } from './keep.js'
import { DEFAULT_MAX, type Site } from './site.js'
import type { Context, Visit } from './state.js'

// A question is put once the program has finished its prompt, or has gone on writing for this long.
const LONGEST_SETTLING_MS = 700

/** The parts of a step between its wait and its nested steps: count, tell, ask or act. */
export function fire(site: Site, visit: Visit, context: Context): void {
  const { step, lookup } = site
  if (visit.resumed?.manual) return visit.emit('skip')
  if (!visit.resumed) {
    context.announce(site.ref)
    if (!step.expect && !step.cases) keepOutput(site, context.position.stepStart, undefined, context)
    if (site.memory().firings >= maxOf(site)) {
      if (site.isSpent('max')) throw failureOfJump(site, 'on_max')
      if (site.role === 'handler' && step.onMax === 'continue') site.memory().retired = true
      if (step.onMax && step.onMax !== 'fail') return visit.emit('max')
      throw new Failure('limit', describeLimit(site))
    }
    site.memory().firings++
    if (step.hint) context.advise(textOf(step.hint, lookup))
    if (step.say) context.say(textOf(step.say, lookup))
  }
  if (step.yield && !visit.resumed) ask(site, visit, context)
  else act(site, visit, context)
}

/** `on_max: yield`. Resuming allows another round. */
export function pauseAtLimit(site: Site, visit: Visit, context: Context): void {
  if (!visit.resumed) return context.pause({ reason: 'asked', message: `${describeLimit(site)} Resume to go on.` })
  site.memory().firings = 0
  visit.emit(visit.resumed.manual || visit.resumed.movedOn ? 'skip' : 'next')
}

export function textOf(template: Template, lookup: Lookup): string {
  return renderTemplate(template, lookup, 'text').text
}

function maxOf(site: Site): number {
  const { step, role, entry } = site
  const answers = entry?.answers ?? Infinity
  if (step.max) return Math.min(answers, countOf(step.max, site.lookup))
  if (answers < Infinity) return answers
  if (typesSecret(site)) return 1
  return role === 'handler' || step.again || step.goto ? DEFAULT_MAX : Infinity
}

function describeLimit(site: Site): string {
  const { entry, step, ref } = site
  const max = maxOf(site)
  if (max === entry?.answers) return `"${entry.key}" was asked again, and its list has only ${max} answers.`
  if (!step.max && typesSecret(site)) {
    return 'The secret was asked for again, so it was probably wrong. It is typed only once, unless `max` allows more.'
  }
  return `"${ref.id}" has reached its \`max\` of ${max}.`
}

function ask(site: Site, visit: Visit, context: Context): void {
  const { message, into, choices } = site.step.yield ?? {}
  const { terminal } = context
  const question = {
    into,
    choices: choices?.flatMap((choice) => choicesOf(choice, site.lookup)),
    keep: (answer: string) => into !== undefined && keepValue(site, into, answer, context),
  }
  const text = message ? textOf(message, site.lookup) : ''
  const pause = () => visit.guard(() => context.pause({ reason: 'asked', message: text, question }))
  if (terminal.exit) return pause()
  const timer = terminal.clock.setTimeout(pause, LONGEST_SETTLING_MS)
  visit.onLeave(() => timer.cancel())
  visit.onLeave(terminal.on('quiet', ({ settled }) => settled && pause()))
  visit.onLeave(terminal.on('exit', pause))
}

function choicesOf(template: Template, lookup: Lookup): string[] {
  const name = soleNameOf(template)
  return name === undefined ? [textOf(template, lookup)] : itemsOf(name, requireBinding(name, lookup).value)
}

import { renderTemplate } from '../recipe/template.js'
import type { Guard, Lookup, Pattern, Step, Template } from '../recipe/types.js'
import type { State } from './plan.js'

const LONGEST_TEXT = 60

/** A state's label in a chart: the step's id where its author gave one, and what happens there. */
export function describeState(state: State): string {
  if (state.kind === 'complete') return state.finish === 'exit' ? 'completed' : `completed: ${state.finish}`
  if (state.kind === 'return') return 'back to the wait'
  const { step, ref } = state.planned
  const what = {
    guard: () => describeGuard(step),
    wait: () => (step.expect ? `expect ${describeCase({ ...step, if: [], unless: [] })}` : 'wait'),
    finish: () => 'expect exit 0',
    act: () => describeParts(step) || (step.again ? 'again' : step.goto ? `goto ${step.goto}` : ''),
    sleep: () => `sleep ${step.sleep?.source}`,
    type: () => describeAct(step),
    run: () => describeRun(step),
    loop: () => `for_each ${step.forEach?.list}`,
    call: () => `call ${step.call?.recipe.name}`,
    fail: () => `fail ${shorten(step.fail?.source ?? '')}`,
  }[state.kind]()
  return [step.id.includes('.') ? '' : `${ref.id}:`, what].filter(Boolean).join(' ') || ref.id
}

/** What a case or handler waits for, and what it does then. */
export function describeCase(step: Step): string {
  const condition = [step.expect && shorten(describePattern(step.expect)), describeGuard(step)]
  return [condition.filter(Boolean).join(' '), describeParts(step)].filter(Boolean).join('\n')
}

export function describeGuard(step: Step): string {
  const show = (word: string, guard: Guard = []) =>
    guard.length > 0 && `${word} ${guard.map(describeCondition).join(', ')}`
  return [show('if', step.if), show('unless', step.unless)].filter(Boolean).join(' ')
}

function describeCondition({ name, equals, matches }: Guard[number]): string {
  if (matches) return `${name} matches ${shorten(describePattern(matches))}`
  return equals ? `${name} = ${equals}` : name
}

/** With its values filled in, where there is a `lookup`. */
export function describePattern(pattern: Pattern, lookup?: Lookup): string {
  if (pattern.kind === 'exit' && pattern.signals) return `signal ${pattern.signals.join(' or ')}`
  if (pattern.kind === 'exit') return pattern.codes === 'any' ? 'exit' : `exit ${pattern.codes.join(' or ')}`
  const template = pattern.kind === 'idle' ? pattern.duration : pattern.source
  const filled = lookup && renderTemplate(template, lookup, pattern.kind === 'regex' ? 'regex' : 'text')
  // Quoting would change a secret, and masking would then miss it.
  const text = filled && !filled.secret ? filled.text : template.source
  if (pattern.kind === 'idle') return `idle ${text}`
  const shown = pattern.kind === 'regex' ? `/${text}/` : JSON.stringify(text)
  const where = pattern.in === 'stream' ? '' : ` ${pattern.gone ? 'gone from' : 'in'} ${pattern.in}`
  const except = pattern.except ? ` except /${pattern.except.source.source}/` : ''
  return `${shown}${pattern.ignoreCase ? ' in any case' : ''}${where}${except}`
}

function describeParts(step: Step): string {
  return [lines({ say: step.say, yield: step.yield?.message }), !step.sleep && describeAct(step)]
    .filter(Boolean)
    .join('\n')
}

function describeAct(step: Step): string {
  const { click, clickAt, type, paste, send, select, check, answer, replace, answers, defaults, keys, signal } = step
  return lines({
    ...{ click, click_at: clickAt, type, paste, send, select, check, answer },
    replace: replace && ('parts' in replace ? replace : replace.map(([old]) => old)),
    answers: answers?.map(({ question }) => question),
    defaults: defaults ? { source: 'true' } : undefined,
    keys,
    signal: signal && { source: signal },
  })
}

function describeRun({ run, forEach, parallel, retry }: Step): string {
  const name = run?.inherits ? 'a recipe written in place' : run?.recipe.name
  const options = lines({ for_each: forEach && { source: forEach.list }, parallel, retry: retry?.times })
  return [`run ${name}`, options].filter(Boolean).join('\n')
}

type Written = Pick<Template, 'source'>

function lines(parts: Record<string, Written | readonly Written[] | undefined>): string {
  return Object.entries(parts)
    .flatMap(([key, written]) =>
      written
        ? `${key} ${shorten(
            [written]
              .flat()
              .map(({ source }) => source)
              .join(' '),
          )}`
        : [],
    )
    .join('\n')
}

function shorten(text: string): string {
  const line = text.replace(/\s*\n\s*/g, ' ')
  return line.length > LONGEST_TEXT ? `${line.slice(0, LONGEST_TEXT)}…` : line
}

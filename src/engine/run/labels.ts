import type { Guard, Step } from '../recipe/types.js'
import type { Site } from './site.js'

const LONGEST_TEXT = 60

/** A state's label: the step's id where its author gave one, and what happens there. */
export function labelOf({ step, ref }: Site, what: string): string {
  return [step.id.includes('.') ? '' : `${ref.id}:`, what].filter(Boolean).join(' ') || ref.id
}

export function describeGuard(step: Step): string {
  const show = (guard: Guard) => guard.map(({ name, equals }) => (equals ? `${name} = ${equals}` : name)).join(', ')
  return [step.if && `if ${show(step.if)}`, step.unless && `unless ${show(step.unless)}`].filter(Boolean).join(' ')
}

export function describeParts({ say, yield: question, type, paste, send, keys, signal }: Step): string {
  const parts = {
    say: say?.source,
    yield: question?.message.source,
    type: type?.source,
    paste: paste?.source,
    send: send?.source,
    keys: keys?.map(({ source }) => source).join(' '),
    signal,
  }
  return Object.entries(parts)
    .flatMap(([key, text]) => (text === undefined ? [] : `${key} ${shorten(text)}`))
    .join('\n')
}

export function shorten(text: string): string {
  const line = text.replace(/\s*\n\s*/g, ' ')
  return line.length > LONGEST_TEXT ? `${line.slice(0, LONGEST_TEXT)}…` : line
}

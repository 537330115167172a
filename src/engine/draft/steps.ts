import { escapeTemplate } from '../recipe/template.js'
import type { Cue } from './cues.js'
import type { DraftParams } from './draft-params.js'
import { asksForSecret } from './secrecy.js'
import { isQuestion } from './stable-text.js'
import type { Turn } from './turns.js'

/** A step as it is written in a recipe. */
export type DraftStep = Record<string, unknown>

export function writePattern({ pattern, in: place }: Pick<Cue, 'pattern' | 'in'>): unknown {
  const written = 'text' in pattern ? { text: escapeTemplate(pattern.text) } : { regex: escapeTemplate(pattern.regex) }
  return place === 'stream' ? (written.text ?? written) : { ...written, in: place }
}

export function writeStep(turn: Turn, params: DraftParams): DraftStep {
  return { ...(turn.wait && { expect: writePattern(turn.wait) }), ...writeAct(turn, params) }
}

function writeAct({ act, wait, snapshot }: Turn, params: DraftParams): DraftStep {
  const question = wait?.line ?? ''
  if (act.kind === 'keys') return { keys: act.keys }
  if (act.kind === 'signal') return { signal: act.signal }
  if (act.kind === 'paste') return { paste: slot(params.addAnswer(question, act.text)) }
  const verb = act.enter ? 'send' : 'type'
  if (act.kind === 'secret') {
    return { [verb]: slot(params.addSecret(question, act.id)), ...(act.visible && { visible: true }) }
  }
  if (act.text === '') {
    if (wait?.in !== 'prompt' || !isQuestion(question)) return { keys: ['Enter'] }
    // Whether this prompt hides its answer was not seen, and an empty one has nothing to hide.
    if (snapshot && asksForSecret(snapshot)) return { send: slot(params.addSecret(question, 'empty')) }
  }
  const isAnswer = wait && (act.enter || isQuestion(question) || act.text.length > 1)
  return { [verb]: isAnswer ? slot(params.addAnswer(question, act.text)) : escapeTemplate(act.text) }
}

export function slot(name: string): string {
  return `\${{ ${name} }}`
}

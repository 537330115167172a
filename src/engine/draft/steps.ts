import { escapeTemplate } from '../recipe/template.js'
import type { Cue } from './cues.js'
import { addEdit } from './edits.js'
import type { DraftParams } from './params.js'
import { currentRow } from './positions.js'
import { asksForSecret } from './secrecy.js'
import { isQuestion } from './stable-text.js'
import type { Turn } from './turns.js'
import type { Act, OpenQuestion } from './types.js'

/** A step as it is written in a recipe. */
export type DraftStep = Record<string, unknown>

export function writePattern({ pattern, in: place }: Pick<Cue, 'pattern' | 'in'>): unknown {
  const written = 'text' in pattern ? { text: escapeTemplate(pattern.text) } : { regex: escapeTemplate(pattern.regex) }
  return place === 'stream' ? (written.text ?? written) : { ...written, in: place }
}

export function writeStep(turn: Turn, params: DraftParams): DraftStep {
  const { wait, guard } = turn
  const act = writeAct(turn, params)
  const guarded = guard ? { steps: [{ expect: writePattern(guard), ...act }] } : act
  return { ...(wait && { expect: writePattern(wait) }), ...guarded }
}

/** A handler that presses the same key each time. */
export function writeRepeatedKey({ wait, act }: Turn): DraftStep {
  const typed = act.kind === 'text' ? { [act.enter ? 'send' : 'type']: act.text } : {}
  return { expect: wait && writePattern(wait), ...typed, ...(act.kind === 'keys' && { keys: act.keys }) }
}

function writeAct({ act, wait, snapshot, known }: Turn, params: DraftParams): DraftStep {
  const question = { line: wait?.line ?? '', subject: wait?.subject, known }
  if (act.kind === 'keys') return { keys: act.keys }
  if (act.kind === 'click') {
    return 'at' in act.target ? { click_at: act.target.at } : { click: escapeTemplate(act.target.text) }
  }
  if (act.kind === 'signal') return { signal: act.signal }
  if (act.kind === 'paste') return { paste: slot(params.addAnswer(question, act.text)) }
  if (act.kind === 'edit') return { [act.by]: slot(addEdit(act, params)) }
  if (act.kind === 'goto') return {}
  if (act.kind === 'confirm') return { answer: slot(params.addAnswer(question, act.answer)) }
  if (act.kind === 'select' || act.kind === 'check') return writeChoice(act, snapshot?.question, wait?.subject, params)
  const verb = wait?.in === 'question' ? 'answer' : act.enter ? 'send' : 'type'
  if (act.kind === 'secret') {
    return { [verb]: slot(params.addSecret(question, act.id)), ...(act.visible && { visible: true }) }
  }
  if (act.text === '') {
    if (wait?.in !== 'question' && (wait?.in !== 'prompt' || !isQuestion(question.line))) return { keys: ['Enter'] }
    // An empty answer does not show whether the prompt hides its text, so the prompt's words decide.
    if (snapshot && asksForSecret(snapshot)) return { [verb]: slot(params.addSecret(question, 'empty')) }
  }
  const isAnswer = wait && (act.enter || isQuestion(question.line) || act.text.length > 1)
  return { [verb]: isAnswer ? slot(params.addAnswer(question, act.text)) : escapeTemplate(act.text) }
}

function writeChoice(
  act: Extract<Act, { kind: 'select' | 'check' }>,
  asked: OpenQuestion | undefined,
  subject: string | undefined,
  params: DraftParams,
): DraftStep {
  const { text = '', options, buttons = [], more } = asked ?? {}
  if (act.kind === 'check') {
    const name = params.addChoices({ line: text, subject }, act.labels)
    if (!act.labels) params.notes.push(`What was ticked could not be seen, so \`${name}\` has no default.`)
    else if (more) params.notes.push(`The list for \`${name}\` scrolls. Its default has the ticks that came into view.`)
    return { check: [slot(name)] }
  }
  if (act.moves && act.label) return writeButton(act.label, act)
  // A command in a bar of buttons, or the only button, is what the recipe does, and no answer.
  if (act.label && !options && (buttons.length === 1 || !isQuestion(text))) return { select: escapeTemplate(act.label) }
  const name = params.addChoice({ line: text, subject }, act.label)
  if (!act.label) params.notes.push(`What was chosen could not be seen, so \`${name}\` has no default.`)
  return { select: slot(name) }
}

/** A button beside a list acts on the current row, so it waits to see that row. */
function writeButton(label: string, { row, moves = [] }: { row?: string | undefined; moves?: string[] }): DraftStep {
  const press = { select: escapeTemplate(label) }
  if (row === undefined) return moves.length > 0 ? { keys: moves, steps: [press] } : press
  return { ...(moves.length > 0 && { keys: moves }), steps: [{ expect: writePattern(currentRow(row)), ...press }] }
}

export function slot(name: string): string {
  return `\${{ ${name} }}`
}

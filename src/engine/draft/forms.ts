import { escapeTemplate } from '../recipe/template.js'
import type { DraftParams } from './params.js'
import { type DraftStep, slot } from './steps.js'
import type { Turn } from './turns.js'

/** The turns from `start` on that filled the fields of one form. */
export function formTurnsFrom(turns: readonly Turn[], start: number): readonly Turn[] {
  const { form } = turns[start] ?? {}
  const end = turns.findIndex((turn, index) => index > start && turn.form !== form)
  return form ? turns.slice(start, end < 0 ? undefined : end) : []
}

/** One `answers` step. A field that kept its default gets an empty answer, since the form is sent once all have one. */
export function writeForm(turns: readonly Turn[], params: DraftParams): DraftStep {
  const { labels = [], sent } = turns[0]?.form ?? {}
  const answers = labels.flatMap((label): DraftStep | [] => {
    const { act } = turns.findLast(({ snapshot }) => snapshot?.question?.text === label) ?? {}
    const [question, line] = [escapeTemplate(label), { line: label }]
    if (act?.kind === 'check') return { question, check: [slot(params.addChoices(line, act.labels))] }
    if (act?.kind === 'select') return { question, answer: slot(params.addChoice(line, act.label)) }
    if (act?.kind === 'secret') return { question, answer: slot(params.addSecret(line, act.id)) }
    const text = act?.kind === 'confirm' ? act.answer : act?.kind === 'text' ? act.text : undefined
    if (text !== undefined) return { question, answer: slot(params.addAnswer(line, text)) }
    return sent ? { question, answer: '' } : []
  })
  return { answers }
}

import { labelFor, labelsOf } from '../../../dialogue/labels.js'
import type { Taken } from '../../../dialogue/tracker/tracker.js'
import { yesOrNo } from '../../../dialogue/words/words.js'
import type { Act } from '../types.js'

/** The act that gives again what `answer`, `select` or `check` gave. */
export function actFor({ widget, answer, how }: Taken): Act {
  const { kind, list, buttons, keys } = widget
  if (typeof answer !== 'string') return { kind: 'check', labels: [...answer] }
  if (how === 'default' && !buttons && list?.focus === undefined)
    return kind === 'confirm' ? { kind, answer: '' } : { kind: 'text', text: '', enter: true }
  if (how !== 'button' && (kind === 'text' || kind === 'password'))
    return { kind: 'text', text: how === 'default' ? '' : answer, enter: true }
  const meaning = kind === 'confirm' && yesOrNo(answer)
  if (meaning || keys) return { kind: 'confirm', answer: meaning || answer }
  const labels = labelsOf(list?.options ?? [])
  const nameOf = (index: number | undefined) => (index === undefined || index < 0 ? undefined : labelFor(labels, index))
  // A button beside a list acts on the row in focus.
  if (list && buttons?.labels.includes(answer))
    return { kind: 'select', label: answer, row: nameOf(list.focus), moves: [] }
  return { kind: 'select', label: nameOf(labels.indexOf(answer)) ?? answer }
}

import { maskWords, questionOf, readForm } from '../../../dialogue/question.js'
import type { Terminal } from '../../../terminal/types.js'
import type { OpenQuestion } from '../types.js'

/** The question on the screen, with the secrets that the terminal knows masked. */
export function openQuestion(terminal: Terminal): OpenQuestion | undefined {
  const { form } = readForm(terminal)
  if (!form) return undefined
  const question = questionOf(form, terminal)
  const { list, buttons, field } = form
  const button = buttons?.labels[buttons.focus ?? -1]
  return {
    ...question,
    numbers: list?.by === 'numbers' ? list.options.map(({ number }) => number ?? '') : undefined,
    row: question.options?.[list?.focus ?? -1],
    button: button && maskWords(button, terminal),
    onOtherButton: (list || field) && button !== undefined && buttons?.focus !== buttons?.accept,
    field: form.kind === 'text' && field ? maskWords(field.value, terminal) : undefined,
  }
}

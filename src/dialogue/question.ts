import { MASK } from '../terminal/secrets.js'
import type { Terminal } from '../terminal/types.js'
import { readFileText } from './editor/file-text.js'
import { labelsOf } from './labels.js'
import type { Widget } from './looks/look.js'
import { row } from './looks/row.js'
import { trackerOf } from './tracker/tracker.js'
import type { Question } from './types.js'

/** The question on the screen, with secrets masked. Any last line reads as one, so ask only while the program waits. */
export function readQuestion(terminal: Terminal): Question | undefined {
  const { widget } = trackerOf(terminal).read()
  const hasContent = widget?.text || widget?.list || widget?.parts || widget?.buttons || widget?.kind === 'password'
  return widget && hasContent ? questionOf(widget, terminal) : undefined
}

export function questionOf(widget: Widget, terminal: Terminal): Question {
  const { kind, list, buttons, keys, parts } = widget
  const mask = (text: string) => terminal.maskShown(text)
  // To a reader, choices with no frames are options, and so is a column of buttons.
  const areOptions = widget.look === row || (!parts && new Set(buttons?.rows).size > 2)
  const options = list
    ? labelsOf(list.options)
    : areOptions
      ? buttons?.labels
      : kind === 'select' && keys && labelsOf(keys.keys)
  const hasTicks = list?.options.some(({ ticked }) => ticked !== undefined)
  const focus = focusOf(widget)
  const fields =
    kind === 'form' && parts?.widgets.map((part) => ({ label: mask(part.text), value: mask(contentOf(part)) }))
  return {
    // The program may be in the middle of printing a secret.
    text: terminal.secrets.maskSoFar(mask(widget.text)).trimEnd(),
    kind,
    ...(options && { options: options.map(mask) }),
    ...(list && hasTicks && { checked: list.options.flatMap(({ label, ticked }) => (ticked ? mask(label) : [])) }),
    ...(list?.inView === 'some' && { more: true }),
    ...(fields && { fields }),
    ...(widget.file && { content: terminal.secrets.mask(readFileText(widget.file.content).text) }),
    ...(buttons?.labels.length && !areOptions ? { buttons: buttons.labels.map(mask) } : {}),
    ...(focus !== undefined && { focus: mask(focus) }),
  }
}

function contentOf({ kind, preset = '' }: Widget): string {
  return kind === 'password' && preset ? MASK : [preset].flat().join(', ')
}

/** The button that accepts a list sends the list's choice. Any other button speaks for itself. */
function focusOf({ list, buttons, keys, field, kind, preset }: Widget): string | undefined {
  const button = buttons?.labels[buttons.focus ?? -1]
  const { means, label } = keys?.preset ?? {}
  if (keys) return field?.value ? undefined : means ? { yes: 'Yes', no: 'No' }[means] : label
  if (!list || (button !== undefined && buttons?.focus !== buttons?.accept)) return button
  return kind !== 'check' && list.tickKey ? (preset as string | undefined) : list.options[list.focus ?? -1]?.label
}

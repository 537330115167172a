import type { Terminal } from '../terminal/types.js'
import type { Area } from './layout/area.js'
import { formOn } from './looks/index.js'
import type { Form, Question } from './types.js'

const RECENT_CHARS = 16 * 1024

/** The question on the screen, with secrets masked. Any last line reads as one, so ask only while the program waits. */
export function readQuestion(terminal: Terminal): Question | undefined {
  const { form } = readForm(terminal)
  return form && (form.text || form.list || form.buttons || form.kind === 'password')
    ? questionOf(form, terminal)
    : undefined
}

export function readForm(terminal: Terminal): { form: Form | undefined; area: Area } {
  const { transcript, lastInput } = terminal
  const { canonical, echo } = terminal.lineModes() ?? { canonical: !terminal.tty, echo: !terminal.tty }
  const recent = () => transcript.slice(Math.max(lastInput.offset, transcript.end - RECENT_CHARS))
  const grid = terminal.grid()
  const { form, area } = formOn(grid, { canonical, echo, recent })
  return { form: form && { ...form, row: form.row + grid.scrolled }, area }
}

export function questionOf(form: Form, terminal: Terminal): Question {
  const { kind, list, buttons } = form
  const mask = (text: string) => maskWords(text, terminal)
  const options = list?.options.map(({ label }) => label) ?? (buttons?.framed ? undefined : buttons?.labels)
  const hasTicks = list?.options.some(({ ticked }) => ticked !== undefined)
  const focus = focusOf(form)
  return {
    // The program may be in the middle of printing a secret.
    text: terminal.secrets.maskSoFar(mask(form.text)).trimEnd(),
    kind,
    ...(options && { options: options.map(mask) }),
    ...(list && hasTicks && { checked: list.options.flatMap(({ label, ticked }) => (ticked ? mask(label) : [])) }),
    ...(list?.more && { more: true }),
    ...(buttons?.framed && { buttons: buttons.labels.map(mask) }),
    ...(focus !== undefined && { focus: mask(focus) }),
  }
}

/** The button that accepts a list sends the list's choice. Any other button speaks for itself. */
function focusOf({ list, buttons, yesNo, field }: Form): string | undefined {
  const button = buttons?.labels[buttons.focus ?? -1]
  if (!list) return button ?? (field?.value ? undefined : yesNo?.preset)
  if (button !== undefined && buttons?.focus !== buttons?.accept) return button
  return (list.radio ? list.options.find(({ ticked }) => ticked) : list.options[list.focus ?? -1])?.label
}

/** Reading joins rows and tidies blanks, so a secret is also looked for with its blanks changed. */
export function maskWords(text: string, terminal: Terminal): string {
  const restored = terminal.secrets.values.reduce((result, value) => {
    const characters = [...value.replace(/\s+/g, '')]
    if (characters.length < 4 || !result.replace(/\s+/g, '').includes(characters.join(''))) return result
    const pattern = characters.map((character) => character.replace(/[\\^$.*+?()[\]{}|]/, '\\$&')).join('\\s*')
    return result.replace(new RegExp(pattern, 'g'), () => value)
  }, text)
  return terminal.maskShown(restored)
}

import type { Readiness, Terminal } from '../../terminal/types.js'
import { readForm } from './read.js'
import type { Form } from './types.js'

// With only a weak sign or none, the program must have been quiet for so long.
const QUIET_MS = { lineAbove: 250, sameAgain: 500 }

const lastAnswered = new WeakMap<Terminal, { text: string; inputs: number }>()

/** A question stays on the screen until the program has acted on its answer, and must not get a second one. */
export function noteAnswered(terminal: Terminal, { text }: Form): void {
  lastAnswered.set(terminal, { text, inputs: terminal.lastInput.count })
}

/** The question on the screen, if the program is waiting for its answer. */
export function waitingForm(terminal: Terminal, readiness: Readiness): Form | undefined {
  const { form } = readiness.settled ? readForm(terminal) : {}
  return form && isOpen(form, terminal, readiness) ? form : undefined
}

export function isOpen(form: Form, terminal: Terminal, { sign, wait, quietMs }: Readiness): boolean {
  if (sign === 'strong') return true
  const last = lastAnswered.get(terminal)
  if (last?.text === form.text && last.inputs === terminal.lastInput.count) {
    return sign !== undefined && quietMs >= QUIET_MS.sameAgain
  }
  const asks = /[:?]$/.test(form.text) || form.yesNo !== undefined
  return sign !== undefined || isDrawn(form) || (asks && wait !== 'busy' && quietMs >= QUIET_MS.lineAbove)
}

/** A menu or a drawn field waits even where its reader is out of our sight. */
export function isDrawn({ buttons, list, field }: Form): boolean {
  return !!buttons || (list?.by !== 'numbers' && list?.focus !== undefined) || field?.bare === false
}

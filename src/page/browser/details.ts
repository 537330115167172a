import type { TerminalState } from '../protocol.js'
import { byId, element, setText } from './dom.js'
import { act } from './server.js'

/** All that stands around the screen: what runs, what it asks, and the buttons. */
export function showDetails(terminal: TerminalState): void {
  const { key, question, personHasKeyboard, hasProgram } = terminal
  byId('terminal').dataset.tone = terminal.tone
  setText(byId('label'), terminal.label)
  byId('label').title = terminal.command
  setText(byId('status'), terminal.status)
  setText(byId('access'), terminal.widerAccess)
  setText(byId('job'), terminal.jobId)
  setText(byId('step'), terminal.step)

  byId('question').hidden = !question || Boolean(terminal.request)
  setText(byId('question-text'), question?.text)
  const option = (label: string) => element('span', label === question?.focus ? 'option focus' : 'option', label)
  byId('options').replaceChildren(...(question?.options ?? []).map(option))

  byId('controls').hidden = !terminal.live
  byId('take').hidden = personHasKeyboard || !hasProgram
  byId('hand-back').hidden = byId('typing').hidden = !personHasKeyboard
  byId('frame').hidden = !hasProgram
  byId('no-program').hidden = hasProgram
  byId('frame').classList.toggle('typing', personHasKeyboard)
  for (const action of ['take', 'hand-back'] as const) byId(action).onclick = () => act(key, { action })
  byId('end').onclick = () =>
    confirm(`End this program and all that it started?\n\n${terminal.label}`) && act(key, { action: 'end' })
}

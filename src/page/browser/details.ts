import type { TerminalDetails, TerminalState } from '../protocol.js'
import { byId, element, onSingleClick, setText } from './dom.js'
import { act } from './server.js'
import { durationOf, timeOf } from './time.js'

/** All that stands around the screen: what runs, what it asks, and the buttons. */
export function showDetails(terminal: TerminalState, { command, params, directory }: TerminalDetails): void {
  const { key, title, question, personHasKeyboard, hasProgram, startedAt, endedAt } = terminal
  byId('terminal').dataset.tone = terminal.tone
  setText(byId('title'), (params || command) && title)
  setText(byId('label'), params || command || title)
  byId('program').hidden = !params || !command
  setText(byId('program-line'), command)
  setText(byId('status'), terminal.status)
  setText(byId('access'), terminal.widerAccess)
  setText(byId('directory'), directory)
  const times = endedAt && `${timeOf(startedAt)} to ${timeOf(endedAt)} (${durationOf(endedAt - startedAt)})`
  setText(byId('times'), times || `since ${timeOf(startedAt)}`)
  setText(byId('job'), terminal.jobId)
  setText(byId('step'), terminal.step)
  setText(byId('reason'), terminal.request || personHasKeyboard ? undefined : terminal.problem)

  byId('question').hidden = !question || Boolean(terminal.request)
  setText(byId('question-text'), question?.text)
  const option = (label: string) => element('span', label === question?.focus ? 'option focus' : 'option', label)
  byId('options').replaceChildren(...(question?.options ?? []).map(option))

  byId('controls').hidden = !terminal.live
  byId('take').hidden = personHasKeyboard || !hasProgram
  byId('hand-back').hidden = byId('typing').hidden = !personHasKeyboard
  byId('frame').hidden = !hasProgram
  byId('fleet').hidden = hasProgram
  byId('frame').classList.toggle('typing', personHasKeyboard)
  for (const action of ['take', 'hand-back'] as const) onSingleClick(byId(action), () => act(key, { action }))
  const warning = `End this program and all that it started?\n\n${terminal.params ? `${title} ${terminal.params}` : terminal.command || title}`
  onSingleClick(byId('end'), () => confirm(warning) && act(key, { action: 'end' }))
}

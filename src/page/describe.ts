import { readQuestion } from '../channel/question/read.js'
import { accessMark } from '../sessions/host.js'
import { describeExit } from '../sessions/notices.js'
import type { Session } from '../sessions/session.js'
import { asksForInput } from '../sessions/wait.js'
import type { TerminalState } from './protocol.js'

export function describeTerminal(key: string, session: Session): TerminalState {
  const { terminal, person, origin, confinement } = session
  const mask = (text: string) => terminal.secrets.mask(text)
  const waits = !session.exit && asksForInput(session, terminal.readiness().sign)
  const question = waits ? readQuestion(terminal) : undefined
  const { request } = person
  return {
    key,
    jobId: session.id,
    label: mask(session.label.slice(accessMark(confinement).length)),
    command: mask(origin.command ?? origin.argv.join(' ')),
    directory: mask(origin.cwd),
    widerAccess: confinement?.widened ? confinement.report.mode : undefined,
    ...statusOf(session, waits),
    live: !terminal.exit,
    step: stepOf(session),
    question: question && {
      text: session.markers.hide(question.text),
      options: question.options ?? question.buttons,
      focus: question.focus,
    },
    personHasKeyboard: person.hasKeyboard && !terminal.exit,
    request: request && { id: request.id, prompt: request.prompt, reason: request.reason, from: request.from },
  }
}

function statusOf(session: Session, waits: boolean): Pick<TerminalState, 'tone' | 'status'> {
  const { person, exit, terminal, runReader } = session
  const run = runReader?.run.status
  if (person.request) return { tone: 'waiting', status: 'Needs your answer' }
  if (terminal.exit) {
    if (run === 'completed' && !session.killed) return { tone: 'good', status: 'Recipe completed' }
    if (session.killed) return { tone: 'bad', status: 'Ended' }
    if (run === 'failed') return { tone: 'bad', status: 'Recipe failed' }
  } else if (person.hasKeyboard) return { tone: 'waiting', status: 'You have the keyboard' }
  if (run === 'yielded') return { tone: 'waiting', status: 'Recipe paused' }
  if (exit) {
    const status = `${terminal.exit ? 'It' : 'The command'} ${describeExit(exit)}`
    return { tone: exit.code === 0 ? 'good' : 'bad', status }
  }
  return waits && run !== 'running'
    ? { tone: 'waiting', status: 'Waiting for input' }
    : { tone: 'busy', status: 'Running' }
}

function stepOf({ runReader }: Session): string | undefined {
  const { step, status } = runReader?.run ?? {}
  return step && status !== 'completed' ? `step ${step.id} (line ${step.line})` : undefined
}

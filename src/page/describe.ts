import { sep } from 'node:path'
import { spellControls } from '../engine/recipe/wording.js'
import { commandLineOf } from '../sessions/describe-request.js'
import { accessMark } from '../sessions/host.js'
import { describeExit } from '../sessions/notices.js'
import type { Session } from '../sessions/session.js'
import { homeFolder } from '../terminal/platform/index.js'
import { describeProgress } from '../tools/results/run-text.js'
import type { TerminalState } from './protocol.js'

export function describeTerminal(session: Session): Omit<TerminalState, 'key' | 'outer'> {
  const { terminal, person, origin, confinement, hasProgram } = session
  const show = (text: string) => spellControls(terminal.secrets.mask(text))
  const waits = !session.exit && session.shell?.state !== 'starting' && terminal.readiness().sign !== undefined
  const question = waits ? session.question() : undefined
  const { request } = person
  const label = show(session.label.slice(accessMark(confinement).length))
  return {
    jobId: session.id,
    hasProgram,
    label,
    command: hasProgram ? show(origin.command ?? commandLineOf(origin.argv, terminal.secrets)) : label,
    directory: show(withTilde(origin.cwd)),
    widerAccess: confinement?.widened ? confinement.report.mode : undefined,
    ...statusOf(session, waits),
    live: !terminal.exit,
    step: stepOf(session),
    question: question && { text: question.text, options: question.options ?? question.buttons, focus: question.focus },
    personHasKeyboard: person.hasKeyboard,
    request: request && { id: request.id, prompt: request.prompt, reason: request.reason, from: request.from },
  }
}

function statusOf(session: Session, waits: boolean): Pick<TerminalState, 'tone' | 'status'> {
  const { person, exit, terminal, runReader } = session
  const run = session.run?.status
  if (person.request) return { tone: 'waiting', status: 'Needs your answer' }
  if (terminal.exit) {
    if (session.killed) return { tone: 'bad', status: 'Ended' }
    if (run === 'completed') return { tone: 'good', status: 'Recipe completed' }
    if (run === 'failed') return { tone: 'bad', status: 'Recipe failed' }
  } else if (person.hasKeyboard) return { tone: 'waiting', status: 'You have the keyboard' }
  if (run === 'yielded') return { tone: 'waiting', status: 'Recipe paused' }
  if (run === 'running') {
    if (runReader?.held) return { tone: 'waiting', status: 'Recipe held' }
    return { tone: 'busy', status: runReader?.progress ? describeProgress(runReader.progress) : 'Running' }
  }
  if (exit) {
    const status = `${terminal.exit ? 'Program' : 'Command'} ${describeExit(exit)}`
    return { tone: exit.code === 0 ? 'good' : 'bad', status }
  }
  return waits ? { tone: 'waiting', status: 'Waiting for input' } : { tone: 'busy', status: 'Running' }
}

function stepOf({ run }: Session): string | undefined {
  return run?.step && run.status !== 'completed' ? `step ${run.step.id} (line ${run.step.line})` : undefined
}

function withTilde(path: string): string {
  const home = homeFolder()
  return home && `${path}${sep}`.startsWith(`${home}${sep}`) ? `~${path.slice(home.length)}` : path
}

import { sep } from 'node:path'
import { spellControls } from '../engine/recipe/wording.js'
import { FAILURE } from '../engine/run/failures.js'
import type { Run } from '../engine/run/types.js'
import { commandLineOf } from '../sessions/describe-request.js'
import { accessMark } from '../sessions/host.js'
import { describeExit } from '../sessions/notices.js'
import type { Progress } from '../sessions/run-reader.js'
import { CLOSED_BY_CALLER, type Session } from '../sessions/session.js'
import { homeFolder } from '../terminal/platform/index.js'
import type { Secrets } from '../terminal/secrets.js'
import { describeFailureCount, describeProgress } from '../tools/results/run-text.js'
import type { TerminalState } from './protocol.js'
import { shorten } from './wording.js'

/** What a session says of itself. Its command, parameters, folder and problem are whole, and still to be masked. */
export type Description = Omit<TerminalState, 'key' | 'outer' | 'startedAt' | 'endedAt'> & { directory: string }

/** The list is sent whenever any row changes, so its rows are kept short. */
const LONGEST_IN_LIST = 600

/** `fleet` counts the programs of all the `for_each` lists of its run. */
export function describeTerminal(session: Session, fleet: Progress | undefined): Description {
  const { terminal, person, origin, confinement, hasProgram } = session
  const waits = !session.exit && session.shell?.state !== 'starting' && terminal.readiness().sign !== undefined
  const question = waits ? session.question() : undefined
  const { request } = person
  return {
    jobId: session.id,
    hasProgram,
    title: session.shell || origin.command === undefined ? titleOf(session) : undefined,
    command: commandOf(session),
    params: session.params,
    directory: withTilde(origin.cwd),
    widerAccess: confinement?.widened ? confinement.report.mode : undefined,
    ...statusOf(session, waits, fleet),
    problem: problemOf(session),
    live: !terminal.exit,
    step: stepOf(session),
    question: question && { text: question.text, options: question.options ?? question.buttons, focus: question.focus },
    personHasKeyboard: person.hasKeyboard,
    request: request && {
      id: request.id,
      program: request.program,
      prompt: request.prompt,
      reason: request.reason,
      from: request.from,
    },
  }
}

/** Masks first, so that no cut leaves a part of a secret. */
export function listRowOf({ directory: _, title, command, params, problem, ...rest }: Description, secrets: Masker) {
  const brief = (text: string) => shorten(shown(text, secrets), LONGEST_IN_LIST)
  return {
    ...rest,
    title: title && brief(title),
    command: brief(command),
    params: params && brief(params),
    problem: problem && brief(problem),
  }
}

export type Masker = Pick<Secrets, 'mask'>

export const shown = (text: string, secrets: Masker) => spellControls(secrets.mask(text))

export function commandOf({ origin, terminal, markers }: Session): string {
  return origin.command ?? markers.rename(commandLineOf(origin.argv, terminal.secrets))
}

/** Below its run, a program needs only its own name. */
function titleOf({ label, confinement, outer }: Session): string {
  const title = label.slice(accessMark(confinement).length)
  return outer ? title.replace(/^recipe /, '') : title
}

export function problemOf({ run, markers }: Session): string | undefined {
  const problem = run?.failures ? describeFailures(run) : run?.stopMessage
  return problem && markers.rename(markers.hide(problem))
}

/** Those that a completed run has let pass. */
function describeFailures(run: Run): string {
  const failed = [run.finalCaptures().captures[FAILURE] ?? []].flat().filter((entry) => entry !== null)
  const lines = run.failures?.items.map((item, index) => [item, failed[index]].filter(Boolean).join(': '))
  return lines?.join('\n') ?? ''
}

type Status = Pick<TerminalState, 'tone' | 'status'>

function statusOf(session: Session, waits: boolean, fleet: Progress | undefined): Status {
  const { person, exit, terminal, killed } = session
  if (person.request) return { tone: 'waiting', status: 'Needs your answer' }
  if (person.hasKeyboard) return { tone: 'waiting', status: 'You have the keyboard' }
  if (terminal.exit && killed) {
    // To close a REPL or a server that has done its job is no failure.
    const isRoutine = killed === CLOSED_BY_CALLER && session.run?.status !== 'failed'
    return withCounts(isRoutine ? { tone: 'plain', status: 'Closed' } : { tone: 'bad', status: 'Ended' }, fleet)
  }
  const ofRun = statusOfRun(session, fleet)
  if (ofRun) return withCounts(ofRun, fleet)
  if (exit) {
    const status = `${terminal.exit ? 'Program' : 'Command'} ${describeExit(exit)}`
    return { tone: exit.code === 0 ? 'good' : 'bad', status }
  }
  return waits ? { tone: 'waiting', status: 'Waiting for input' } : { tone: 'busy', status: 'Running' }
}

function statusOfRun(session: Session, fleet: Progress | undefined): Status | undefined {
  const { run, runReader, front, terminal } = session
  if (run?.status === 'running') {
    return runReader?.held ? { tone: 'waiting', status: 'Recipe held' } : { tone: 'busy', status: 'Running' }
  }
  if (run?.status === 'yielded') {
    return { tone: 'waiting', status: front === session ? 'Recipe paused' : `Paused at ${titleOf(front)}` }
  }
  if (!run || !terminal.exit) return undefined
  if (run.status === 'failed') return { tone: 'bad', status: 'Recipe failed' }
  const { failures } = run
  const count = failures && !fleet?.failed ? ` · ${describeFailureCount(failures)}` : ''
  return { tone: fleet?.failed || failures ? 'bad' : 'good', status: `Recipe completed${count}` }
}

function withCounts({ tone, status }: Status, fleet: Progress | undefined): Status {
  return { tone, status: fleet ? `${status} · ${describeProgress(fleet)}` : status }
}

function stepOf({ run }: Session): string | undefined {
  return run?.step && run.status !== 'completed' ? `step ${run.step.id} (line ${run.step.line})` : undefined
}

function withTilde(path: string): string {
  const home = homeFolder()
  return home && `${path}${sep}`.startsWith(`${home}${sep}`) ? `~${path.slice(home.length)}` : path
}

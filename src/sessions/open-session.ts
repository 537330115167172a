import { inheritedEnvironment } from '../terminal/environment.js'
import { NoPtyError, NoPtySupportError } from '../terminal/errors.js'
import { openTerminal } from '../terminal/open.js'
import { Secrets } from '../terminal/secrets.js'
import type { Launch, Terminal } from '../terminal/types.js'
import type { Call } from './call.js'
import { clip } from './clip.js'
import { type Described, describeRequest, maskedEscalation, type RecipeRequest } from './describe-request.js'
import { describeGivenParams } from './given-params.js'
import { accessMark, type Confinement } from './host.js'
import { loadListedSecrets } from './secrets.js'
import { Session, type SessionInfo } from './session.js'
import type { Sessions } from './sessions.js'

export interface SessionOptions extends Pick<SessionInfo, 'label' | 'origin' | 'shell' | 'outer' | 'printsSecret'> {
  launch: Launch
  /** Those of its run. */
  secrets?: Secrets
  run?: RecipeRequest
  /** Variables of our own, which the sandbox runner may see too. */
  env?: Launch['env']
}

/** A session that a call asks for. */
export interface Request extends SessionOptions, Described {}

const LONGEST_LABEL = 80

export function childEnvironment({ host, settings }: Sessions): Launch['env'] {
  return inheritedEnvironment(host.env?.() ?? process.env, settings.secrets)
}

/**
 * Does all that takes time, such as asking for approval, and returns the function that starts the program. The caller
 * can then listen in the turn of the spawn.
 */
export async function prepareSession(request: Request, call: Call): Promise<() => Session> {
  const { sessions } = call
  const checkLimit = () => {
    sessions.checkOpen()
    if (sessions.limit.free <= 0) throw sessions.limitError()
  }
  checkLimit()
  const approval = await getApproval(request, call)
  return () => {
    call.signal?.throwIfAborted()
    checkLimit()
    const session = openSession(request, approval, sessions)
    session.terminal.on('exit', sessions.limit.take())
    return session
  }
}

/** Confines the program, and asks the person if the request is for wider access. */
export async function getApproval(request: Request, { sessions, confine }: Call): Promise<Confinement | undefined> {
  const hidden = await loadListedSecrets(sessions)
  return confine?.(request.launch, maskedEscalation(request, hidden), describeRequest(request, hidden))
}

/** With `empty`, no program starts: that is the terminal of a recipe that only runs others. */
export function openSession(
  options: SessionOptions,
  confinement: Confinement | undefined,
  sessions: Sessions,
  empty?: Terminal,
): Session {
  const { secrets = new Secrets([], sessions.secrets) } = options
  sessions.checkOpen()
  confinement?.checkStillAllowed()
  const { launch } = confinement ?? options
  const env = { ...launch.env, ...options.env, ...sessions.leftovers.mark(confinement?.report.mode) }
  const { terminal, remark } = empty ? { terminal: empty } : openWithFallback({ ...launch, env }, secrets, sessions)
  const label = accessMark(confinement) + clip(secrets.mask(options.label).replace(/\s+/g, ' ').trim(), LONGEST_LABEL)
  const params = options.run && describeGivenParams(options.run, secrets)
  const session = new Session(
    terminal,
    { ...options, label, params, confinement, hasProgram: !empty },
    sessions.settings,
  )
  if (remark) session.reader.remark(remark)
  sessions.add(session)
  return session
}

function openWithFallback(
  launch: Launch,
  secrets: Secrets,
  { settings }: Sessions,
): { terminal: Terminal; remark?: string } {
  try {
    return { terminal: openTerminal(launch, { secrets, ptyRequired: true }) }
  } catch (error) {
    if (!(error instanceof NoPtyError) || settings.ptyFallback === 'error') throw error
    const advice = error instanceof NoPtySupportError ? ` ${error.message}` : ''
    const terminal = openTerminal({ ...launch, tty: false }, { secrets })
    return { terminal, remark: `No PTY could be had, so this runs on pipes.${advice}` }
  }
}

import type { Origin } from '../engine/draft/types.js'
import { NoPtyError, NoPtySupportError } from '../terminal/errors.js'
import { openTerminal } from '../terminal/open.js'
import { WINDOWS } from '../terminal/platform/index.js'
import type { Secrets } from '../terminal/secrets.js'
import type { KeptShell } from '../terminal/shells/kept-shell.js'
import type { Launch, Terminal } from '../terminal/types.js'
import type { Call } from './call.js'
import { clip } from './clip.js'
import { describeOpening, maskedEscalation, type RecipeOpening } from './describe-opening.js'
import { accessMark, type Escalation } from './host.js'
import { listedSecrets } from './secrets.js'
import { Session } from './session.js'
import type { Sessions } from './sessions.js'

export interface Opening {
  launch: Launch
  label: string
  origin: Origin
  escalation: Escalation
  /** Absent for a command. */
  recipe?: RecipeOpening
  shell?: KeptShell | undefined
  /** Variables of our own, which the sandbox runner may see too. */
  env?: Launch['env']
}

const LONGEST_LABEL = 80

export function childEnvironment({ host, settings }: Sessions): Launch['env'] {
  // The host's TERM describes the terminal that it was started on, if any.
  const withheld = new Set([...settings.secrets, 'TERM'].map(comparable))
  return Object.fromEntries(
    Object.entries(host.env?.() ?? process.env).filter(([name]) => !withheld.has(comparable(name))),
  )
}

const comparable = (name: string) => (WINDOWS ? name.toUpperCase() : name)

/**
 * Does all that takes time, such as asking for approval, and returns the function that starts the program. The caller
 * can then listen in the turn of the spawn.
 */
export async function prepareSession(opening: Opening, call: Call): Promise<() => Session> {
  const { sessions } = call
  sessions.checkRoom()
  const secrets = await listedSecrets(sessions)
  const escalation = maskedEscalation(opening, secrets)
  const confinement = await call.confine?.(opening.launch, escalation, describeOpening(opening, secrets))
  return () => {
    call.signal?.throwIfAborted()
    sessions.checkRoom()
    confinement?.checkStillAllowed()
    const { launch } = confinement ?? opening
    const env = { ...launch.env, ...opening.env, ...sessions.leftovers.mark(confinement?.report.mode) }
    const { terminal, remark } = openWithFallback({ ...launch, env }, secrets, sessions)
    const label = accessMark(confinement) + clip(secrets.mask(opening.label).replace(/\s+/g, ' ').trim(), LONGEST_LABEL)
    const session = new Session(terminal, label, opening.origin, sessions.settings, confinement, opening.shell)
    if (remark) session.reader.remark(remark)
    sessions.add(session)
    return session
  }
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

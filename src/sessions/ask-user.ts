import { randomUUID } from 'node:crypto'
import { readQuestion } from '../dialogue/question.js'
import { spellControls } from '../engine/recipe/wording.js'
import type { Timer } from '../terminal/clock.js'
import { UsageError } from '../terminal/errors.js'
import { foregroundPrograms } from '../terminal/platform/index.js'
import { orAbort } from './abort.js'
import type { Call } from './call.js'
import { clip } from './clip.js'
import { commandLineOf } from './describe-request.js'
import type { SecretRequest, UserOutcome } from './person.js'
import type { Session } from './session.js'
import type { Sessions } from './sessions.js'

export interface SecretQuestion extends Pick<SecretRequest, 'reason' | 'from'> {
  /** Whether what was asked for is still wanted. */
  isOpen(): boolean
  deliver(text: string): unknown
}

const NEWS = {
  answered: 'The user typed an answer in private.',
  declined: 'The user declined to answer. Do not ask for the secret in the chat.',
}

/** How often to check that the prompt is still there. Checking at every output would catch it half repainted. */
const RECHECK_MS = 500

const LONGEST_PROGRAM = 200

/** For each request, the host's attempt to bring the person to it. It resolves only if that fails, with advice. */
const invitations = new WeakMap<SecretRequest, Promise<string>>()

export function promptOf({ terminal }: Session): string {
  return readQuestion(terminal)?.text || terminal.shown.mask(terminal.prompt()).trim()
}

/** A password goes to the program in the foreground, which a shell or a script may have started long after its command. */
function foregroundProgramOf({ terminal, origin }: Session): string | undefined {
  const [started] = origin.argv
  // Where the shell itself asks, its command line would only show our wrapper around the command.
  const isStarted = ([program]: readonly string[]) => origin.command !== undefined && program === started
  const programs = foregroundPrograms(terminal.pid).filter((argv) => !isStarted(argv))
  const lines = programs.map((argv) => commandLineOf(argv, terminal.secrets))
  return spellControls(terminal.secrets.mask(lines.join(' | '))) || undefined
}

/** How long a call waits for the person. */
export function patienceMs({ sessions }: Call, yieldMs: number | undefined): number {
  return yieldMs ?? sessions.host.waitForPersonMs ?? Infinity
}

/**
 * Asks the person for a secret, on the live page. If the time runs out, the request stays there, and the next call
 * waits for it again.
 */
export async function askUser(
  session: Session,
  question: SecretQuestion,
  call: Call,
  timeoutMs: number,
): Promise<UserOutcome> {
  const { person, reader, terminal } = session
  const request = person.request ?? openRequest(session, question, call.sessions)
  const invitation = invitations.get(request) ?? invite(request, session, call.sessions)
  invitations.set(request, invitation)

  let timer: Timer | undefined
  const late = new Promise<string>((resolve) => {
    const advice = ['The user has not answered yet. The same call waits for them again.', call.sessions.host.wayToPage]
    timer = terminal.clock.setTimeout(() => resolve(advice.join(' ').trim()), timeoutMs)
  })
  const givenUp = Promise.race([invitation, late]).then((advice) => ({ advice }))
  try {
    const end = await orAbort(Promise.race([request.outcome, givenUp]), call.signal)
    if (end === 'unreachable') reader.remark('The question closed before the user answered.')
    if (typeof end === 'string') return end
    reader.remark(end.advice)
    return 'unreachable'
  } catch (error) {
    request.settle('unreachable')
    throw error
  } finally {
    timer?.cancel()
  }
}

async function invite(request: SecretRequest, session: Session, { host }: Sessions): Promise<string> {
  const { program, prompt, reason, from, over: signal } = request
  const asker = program ? clip(program, LONGEST_PROGRAM) : session.label
  const asked = prompt ? `"${prompt}" is asked` : 'A secret is asked for'
  const message = `${asked} by \`${asker}\`. The ${from} says: ${reason}`
  const reply = (await host.invite?.({ message, signal })) ?? { advice: 'Nobody can be asked here.' }
  if (reply === 'declined') request.settle('declined')
  if (typeof reply === 'string') return new Promise(() => {})
  invitations.delete(request)
  return reply.advice
}

function openRequest(
  session: Session,
  { reason, from, isOpen, deliver }: SecretQuestion,
  sessions: Sessions,
): SecretRequest {
  const { person, terminal } = session
  const over = new AbortController()
  let resolve: (outcome: UserOutcome) => void
  let typing = false

  const check = () => !typing && !isOpen() && request.settle('unreachable')
  const recheck = setInterval(check, RECHECK_MS).unref()
  const stops = [session.on('change', check), terminal.on('write', check)]

  const request: SecretRequest = {
    id: randomUUID(),
    program: foregroundProgramOf(session),
    prompt: promptOf(session),
    reason: terminal.secrets.mask(reason),
    from,
    over: over.signal,
    outcome: new Promise((settle) => {
      resolve = settle
    }),
    async answer(text) {
      // What followed a line break would go to the next question, or to a shell.
      if (/\p{Cc}/u.test(text)) throw new UsageError('An answer is one line, without control characters.')
      check()
      if (typing || over.signal.aborted) throw new UsageError('That question has closed, so nothing was typed.')
      typing = true
      person.typedUnseen = true
      sessions.hide(text)
      try {
        await deliver(text)
        request.settle('answered')
      } finally {
        request.settle('unreachable')
      }
    },
    settle(outcome) {
      if (over.signal.aborted) return
      over.abort()
      clearInterval(recheck)
      for (const stop of stops) stop()
      person.request = undefined
      resolve(outcome)
      if (outcome === 'unreachable') return
      person.untoldOutcome = outcome
      person.tell(NEWS[outcome])
    },
  }
  person.request = request
  person.emit('request', request)
  return request
}

import { readQuestion } from '../dialogue/question.js'
import { trackerOf } from '../dialogue/tracker/tracker.js'
import { askUser, patienceMs, promptOf } from '../sessions/ask-user.js'
import type { Call } from '../sessions/call.js'
import type { UserOutcome } from '../sessions/person.js'
import type { Session } from '../sessions/session.js'
import type { Sessions } from '../sessions/sessions.js'
import { typeByHand } from '../sessions/typing.js'
import { UsageError } from '../terminal/errors.js'

/** `write_stdin`'s `ask_user`: the person types at the open password prompt. */
export async function askAtPrompt(
  session: Session,
  reason: string,
  call: Call,
  yieldMs?: number,
): Promise<UserOutcome> {
  const { terminal, shell, person, command } = session
  // They answered after the last call had returned. What is open now is another question, which the caller has not seen.
  if (person.untoldOutcome) return person.untoldOutcome
  if (session.exit || (shell && shell.state !== 'running') || !(await terminal.echoIsOff())) {
    throw new UsageError('the user was not asked: the program is not at a password prompt with echo off')
  }
  const prompt = promptOf(session)
  const inputs = terminal.lastInput.count
  const isOpen = () =>
    !session.exit &&
    session.command === command &&
    (person.hasKeyboard || (terminal.lastInput.count === inputs && promptOf(session) === prompt))

  function deliver(text: string): Promise<boolean> {
    const input = { kind: 'text', text: `${text}\n`, secret: true } as const
    const typing = { inputs: [input], forCommand: command !== undefined, timeoutMs: 0, signal: undefined }
    return typeByHand(session, typing, call.sessions.settings)
  }
  return askUser(session, { reason, from: 'agent', isOpen, deliver }, call, patienceMs(call, yieldMs))
}

/** The hint at a password prompt, where an agent would otherwise ask for the password in the chat. */
export function pointToAskUser({ terminal, person, id }: Session, sessions: Sessions): string | undefined {
  if (person.request || person.hasKeyboard || person.untoldOutcome === 'declined') return undefined
  if (readQuestion(terminal)?.kind !== 'password' || trackerOf(terminal).heldPassword === 'unseen') return undefined
  const { advice } = sessions
  const ask = `${advice.askUser(id)} lets the user type it in private.`
  const names = sessions.settings.secrets.filter((name) => sessions.secretsWithValue.has(name))
  if (names.length === 0) return ask
  const type = advice.secret(id, names.length === 1 ? names[0] : undefined)
  return `If it asks for the secret ${names.join(' or ')}, type that with ${type}. Otherwise ${ask}`
}

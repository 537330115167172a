import { readQuestion } from '../channel/question/read.js'
import type { Run } from '../engine/run/types.js'
import { type Asking, askUser, promptOf } from '../sessions/ask-user.js'
import type { Call } from '../sessions/call.js'
import { waitForKeyboard } from '../sessions/keyboard.js'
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

/** The next move is the person's: they have the keyboard, or the run wants a secret of them. */
export function waitsForPerson({ front, liveRun }: Session): boolean {
  return front.person.hasKeyboard || (liveRun?.secretRequest !== undefined && liveRun.needsAnswer)
}

/** Waits for a run, and asks the person at each `yield` with `secret: true`. Resolves to how the last asking ended. */
export async function waitForRun(
  session: Session,
  run: Run,
  call: Call,
  timeoutMs: number,
  yieldMs?: number,
): Promise<UserOutcome | undefined> {
  const { signal } = call
  const giveUpAt = performance.now() + patienceMs(call, yieldMs)
  const left = () => giveUpAt - performance.now()
  const deadline = performance.now() + timeoutMs
  await waitForKeyboard(session.front, timeoutMs, signal)
  let user = askedAt(session).person.untoldOutcome
  await run.wait({ timeoutMs: Math.max(0, deadline - performance.now()), signal })
  while (run.secretRequest !== undefined && run.needsAnswer && !signal?.aborted) {
    if (user && user !== 'answered') break
    user = await askUser(askedAt(session), askingOf(session, run, run.secretRequest), call, left())
    await run.wait({ timeoutMs: Math.min(timeoutMs, left()), signal })
  }
  return user
}

/** Where the page shows a run's request: beside the program that it is for, unless that one may not be shown. */
function askedAt(session: Session): Session {
  return session.front.printsSecret ? session : session.front
}

function askingOf({ runReader, front }: Session, run: Run, reason: string): Asking {
  const { step, terminal } = run
  return {
    reason,
    from: 'recipe',
    isOpen: () => run.secretRequest === reason && run.step?.id === step?.id && run.terminal === terminal,
    deliver(answer) {
      front.journal.noteResume({})
      runReader?.resume({ answer })
    },
  }
}

function patienceMs({ sessions }: Call, yieldMs: number | undefined): number {
  return yieldMs ?? sessions.host.waitForPersonMs ?? Infinity
}

/** The hint at a password prompt, where an agent would otherwise ask for the password in the chat. */
export function pointToAskUser({ terminal, person }: Session, { names, settings }: Sessions): string | undefined {
  if (person.request || person.hasKeyboard || person.untoldOutcome === 'declined') return undefined
  if (readQuestion(terminal)?.kind !== 'password') return undefined
  const ask = `${names.write_stdin} with ask_user lets the user type it in private.`
  return settings.secrets.length > 0 ? `If no configured secret fits (${settings.secrets.join(', ')}), ${ask}` : ask
}

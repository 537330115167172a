import type { Run } from '../engine/run/types.js'
import { askUser, patienceMs, type SecretQuestion } from '../sessions/ask-user.js'
import type { Call } from '../sessions/call.js'
import { waitForKeyboard } from '../sessions/keyboard.js'
import type { UserOutcome } from '../sessions/person.js'
import type { Session } from '../sessions/session.js'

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
  let user = session.shown.person.untoldOutcome
  await run.wait({ timeoutMs: Math.max(0, deadline - performance.now()), signal })
  while (run.secretRequest !== undefined && run.needsAnswer && !signal?.aborted) {
    if (user && user !== 'answered') break
    user = await askUser(session.shown, secretQuestionOf(session, run, run.secretRequest), call, left())
    await run.wait({ timeoutMs: Math.min(timeoutMs, left()), signal })
  }
  return user
}

function secretQuestionOf({ runReader }: Session, { pauseOver }: Run, reason: string): SecretQuestion {
  const deliver = (answer: string) => runReader?.resume({ answer })
  return { reason, from: 'recipe', isOpen: () => !pauseOver.aborted, deliver }
}

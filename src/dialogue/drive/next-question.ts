import type { Channel } from '../../channel/channel.js'
import type { Readiness } from '../../terminal/types.js'
import { readForm } from '../question.js'
import { isDrawn } from '../tracker/tracker.js'
import type { Form } from '../types.js'

/** `other`: the program waits, at no question that was wanted. `answered`: it still shows the last one. */
export type Opening = { by: 'question'; form: Form } | { by: 'other' | 'answered' | 'exit' | 'timeout' }

// How long a program that only seems to wait must be quiet. The less its screen looks like a question, the longer.
const QUIET_MS = { drawn: 250, bare: 800, unknown: 1500, answered: 5000 }

/** Waits until the program asks something. */
export async function nextQuestion(
  channel: Channel,
  wanted: (form: Form) => boolean,
  options: { signal?: AbortSignal | undefined; timeoutMs?: number | undefined },
): Promise<Opening> {
  let opening: Opening | undefined
  const stopWhen = (readiness: Readiness) => {
    opening = readiness.settled ? judge(channel, readiness, wanted) : undefined
    return opening !== undefined
  }
  options.signal?.throwIfAborted()
  if (channel.exit) return { by: 'exit' }
  const { by } = await channel.wait([], { ...options, stopWhen })
  return by === 'quiet' && opening ? opening : { by: by === 'exit' ? by : 'timeout' }
}

function judge(channel: Channel, readiness: Readiness, wanted: (form: Form) => boolean): Opening | undefined {
  const { sign, quietMs } = readiness
  const { openQuestion } = channel.position
  const { form } = readForm(channel.terminal)
  const standing = form && openQuestion.standingOf(form, readiness)
  if (form && standing === 'open' && wanted(form)) return { by: 'question', form }
  if (standing === 'unsure' || (!sign && !(form && standing === 'open' && isDrawn(form)))) return undefined
  if (standing === 'answered') {
    if (quietMs < QUIET_MS[sign === 'strong' ? 'drawn' : 'answered']) return undefined
    openQuestion.forget()
    return { by: 'answered' }
  }
  const look = !form ? 'unknown' : form.field?.bare && form.kind === 'text' ? 'bare' : 'drawn'
  return sign === 'strong' || quietMs >= QUIET_MS[look] ? { by: 'other' } : undefined
}

import type { Readiness, Terminal } from '../../terminal/types.js'
import type { Channel } from '../channel.js'
import { readForm } from '../question/read.js'
import type { Form } from '../question/types.js'
import { isDrawn, isOpen } from '../question/waiting.js'

/** `other`: the program waits, at no question that was wanted. */
export type Opening = { by: 'question'; form: Form } | { by: 'other' | 'exit' | 'timeout' }

// How long a program that only seems to wait must be quiet. The less its screen looks like a question, the longer.
const QUIET_MS = { drawn: 250, bare: 800, unknown: 1500 }

/** Waits until the program asks something. */
export async function openQuestion(
  channel: Channel,
  wanted: (form: Form) => boolean,
  options: { signal?: AbortSignal | undefined; timeoutMs?: number | undefined },
): Promise<Opening> {
  let opening: Opening | undefined
  const stopWhen = (readiness: Readiness) => {
    opening = readiness.settled ? judge(channel.terminal, readiness, wanted) : undefined
    return opening !== undefined
  }
  options.signal?.throwIfAborted()
  if (channel.exit) return { by: 'exit' }
  const { by } = await channel.wait([], { ...options, stopWhen })
  return by === 'quiet' && opening ? opening : { by: by === 'exit' ? by : 'timeout' }
}

function judge(terminal: Terminal, readiness: Readiness, wanted: (form: Form) => boolean): Opening | undefined {
  const { sign, quietMs } = readiness
  const { form } = readForm(terminal)
  if (form && !isOpen(form, terminal, readiness)) return undefined
  if (form && wanted(form)) return { by: 'question', form }
  if (!sign && !(form && isDrawn(form))) return undefined
  const look = !form ? 'unknown' : form.field?.bare && form.kind === 'text' ? 'bare' : 'drawn'
  return sign === 'strong' || quietMs >= QUIET_MS[look] ? { by: 'other' } : undefined
}

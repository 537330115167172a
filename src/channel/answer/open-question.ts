import type { Readiness, Terminal } from '../../terminal/types.js'
import type { Channel } from '../channel.js'
import { readForm } from '../question/read.js'
import type { Form } from '../question/types.js'

/** `other`: the program waits, at no question that was wanted. */
export type Opening = { by: 'question'; form: Form } | { by: 'other' | 'exit' | 'timeout' }

// How long a program that only seems to wait must be quiet. The less its screen looks like a question, the longer.
const QUIET_MS = { drawn: 250, sameAgain: 500, bare: 800, unknown: 1500 }

const lastAnswered = new WeakMap<Terminal, { text: string; inputs: number }>()

/** A question stays on the screen until the program has acted on its answer, and must not get a second one. */
export function noteAnswered(terminal: Terminal, { text }: Form): void {
  lastAnswered.set(terminal, { text, inputs: terminal.lastInput.count })
}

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

function judge(terminal: Terminal, { sign, wait, quietMs }: Readiness, wanted: (form: Form) => boolean) {
  const { form } = readForm(terminal)
  // A menu or a drawn field waits even where its reader is out of our sight.
  const isDrawn =
    !!form?.buttons || (form?.list?.by !== 'numbers' && form?.list?.focus !== undefined) || form?.field?.bare === false
  const mayWait = wait !== 'busy' && quietMs >= QUIET_MS.drawn && (/[:?]$/.test(form?.text ?? '') || !!form?.yesNo)
  const last = lastAnswered.get(terminal)
  const isOld = !!form && last?.text === form.text && last.inputs === terminal.lastInput.count
  if (isOld && sign !== 'strong' && (!sign || quietMs < QUIET_MS.sameAgain)) return undefined
  if (form && (sign || isDrawn || mayWait) && wanted(form)) return { by: 'question', form } as const
  if (!sign && !isDrawn) return undefined
  const look = !form ? 'unknown' : form.field?.bare && form.kind === 'text' ? 'bare' : 'drawn'
  return sign === 'strong' || quietMs >= QUIET_MS[look] ? ({ by: 'other' } as const) : undefined
}

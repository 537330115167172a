import { pass } from '../../terminal/clock.js'
import type { PlannedStep, WaitState } from '../plan/plan.js'
import { durationOf } from '../recipe/values.js'
import { candidatesOf } from './candidates.js'
import type { Context } from './context.js'
import type { Candidate } from './data.js'
import { accept, wasHandled } from './wait.js'

/** Resolves to a handler that matches during a `sleep`, or to nothing once the time is over. */
export async function sleep(state: WaitState, context: Context): Promise<PlannedStep | undefined> {
  const { planned } = state
  const { channel, data, signal } = context
  const { clock } = channel.terminal
  const own = data.of(planned)
  if (!data.stack.find(planned)) begin(state, context)
  if (data.resumed?.manual) own.start = channel.position.consumed
  const candidates = candidatesOf(
    state.handlers.filter((handler) => !data.stack.find(handler)),
    data,
  )
  const targets = candidates.map(({ target }) => target)
  while (targets.length > 0) {
    const end = await channel.wait(targets, { signal, timeoutMs: own.wakeAt - clock.now() })
    signal.throwIfAborted()
    if (end.by !== 'match') break
    const candidate = candidates[end.match.index] as Candidate
    if (!wasHandled(end.match, context)) return accept(state, end.match, candidate, context)
    channel.position.accept(end.match, true)
  }
  await pass(clock, own.wakeAt - clock.now(), signal)
  // A handler's match consumes the text before it too, and that text is the next step's.
  if (channel.position.consumed > own.start) {
    data.handledUpTo = channel.position.consumed
    channel.position.rewindTo(own.start)
  }
  return undefined
}

function begin({ planned }: WaitState, { channel, data }: Context): void {
  const { position, terminal } = channel
  const own = data.of(planned)
  const { sleep: duration } = planned.step
  own.wakeAt = terminal.clock.now() + (duration ? durationOf(duration, data.lookupOf(planned)) : 0)
  if (planned.parent && planned.step.expect) data.of(planned.parent).markAtMatch = channel.mark()
  own.start = position.consumed
  own.roundStart = position.stepStart
  const hold = terminal.transcript.hold(own.start)
  data.stack.push({ planned, leave: () => hold.release() })
}

import { once } from 'node:events'
import { Channel } from '../channel/channel.js'
import { check, select } from '../dialogue/acts.js'
import type { Run, RunResult } from '../engine/run/types.js'
import { UsageError } from '../terminal/errors.js'
import type { Terminal } from '../terminal/types.js'
import type { OnPause, PauseReply } from './types.js'

/** How long `select` and `check` wait for a program that is still at work to ask its question. */
const PATIENCE_MS = 30_000

/** Asks the caller about a pause, and does what it says. */
export async function askCaller(run: Run, onPause: OnPause, pause: RunResult, over: AbortSignal): Promise<void> {
  const channel = new Channel(run.terminal as Terminal)
  const mark = channel.mark(pause.reason !== 'timeout' && pause.reason !== 'asked')
  const ended = once(over, 'abort').then(() => undefined)
  try {
    const reply = await Promise.race([ended, onPause(pause, { signal: over })])
    if (over.aborted || !reply) return
    if (hasAct(reply) && mark.movedOn) {
      // The reply was meant for a question that is gone. A recipe's own question is asked again.
      if (run.needsAnswer) return await askCaller(run, onPause, run.result(), over)
      return run.resume()
    }
    if (hasAct(reply)) {
      run.noteManualInput()
      await Promise.race([ended, act(channel, reply, over)])
    }
    const answer = reply.answer === undefined ? undefined : String(reply.answer)
    if (!over.aborted) run.resume({ answer, goto: reply.goto })
  } finally {
    channel.release()
  }
}

/** Whether the reply has something to do at the program before the run goes on. Throws if it has several. */
function hasAct(reply: PauseReply): boolean {
  const given = (['answer', 'select', 'check', 'keys'] as const).filter((key) => reply[key] !== undefined)
  if (given.length > 1) throw new UsageError(`onPause returned ${given.join(' and ')}. Return only one of them.`)
  return given.some((key) => key !== 'answer')
}

/** A choice that cannot be made is the caller's mistake, like a wrong answer to a `yield`. */
async function act(channel: Channel, reply: PauseReply, over: AbortSignal): Promise<void> {
  if (reply.keys !== undefined) {
    await channel.type({ kind: 'keys', keys: [reply.keys].flat() }, { cancelled: () => over.aborted })
    return
  }
  const late = new AbortController()
  const giveUp = () => late.abort(new UsageError(`No question could be answered within ${PATIENCE_MS / 1000}s.`))
  const timer = channel.terminal.clock.setTimeout(giveUp, PATIENCE_MS)
  const options = { signal: AbortSignal.any([over, late.signal]) }
  const acting =
    reply.select === undefined
      ? check(channel, [reply.check ?? []].flat().map(String), options)
      : select(channel, String(reply.select), options)
  const outcome = await acting.finally(() => timer.cancel())
  if (!outcome.done && outcome.reason !== 'exited') throw new UsageError(outcome.message)
}

import type { Match, Target } from '../../channel/match/types.js'
import { SURPRISE_AFTER_MS } from '../../dialogue/timing.js'
import { describeStopped } from '../../terminal/readiness.js'
import type { Readiness } from '../../terminal/types.js'
import { isInside, type PlannedStep, type WaitState } from '../plan/plan.js'
import { candidatesOf, nextAnswer } from './candidates.js'
import type { Context } from './context.js'
import type { Candidate } from './data.js'
import { keepOutput, keepValue, TOO_LONG_A_MATCH } from './keep.js'
import { assertMayJump, Failure, failureOfExit, Pause } from './stops.js'
import { isStuck, neverPauses } from './stuck.js'

/** Resolves to the step, case or handler that matched, or to nothing for a timeout that the recipe deals with. */
export async function waitForMatch(state: WaitState, context: Context): Promise<PlannedStep | undefined> {
  const { planned, own } = state
  const { channel, data, signal } = context
  if (!data.stack.find(planned)) markStart(state, context)
  context.announce(planned.ref)
  const candidates = candidatesOf([...own, ...state.handlers.filter((handler) => !data.stack.find(handler))], data)
  const targets = candidates.map(({ target }) => target)
  const awaitsIdle = targets.some(({ kind }) => kind === 'idle')
  const patient = data.flagOf(planned, 'patient') || awaitsIdle
  const failsAtQuestion = !awaitsIdle && neverPauses(planned, context)
  const timeoutMs = data.timeoutMsOf(planned)
  data.waiting = { state, candidates }
  if (data.pausedAt !== undefined) stopIfOutputWasLost(data.pausedAt, targets, context)

  const isSurprise = (readiness: Readiness) =>
    patient ? failsAtQuestion && isStuck(readiness, context) : isUnexpectedPrompt(readiness, context)
  // The wait for the exit is timed only while the program seems to ask something.
  let timed = state.kind === 'wait'
  for (;;) {
    const end = await channel.wait(targets, {
      signal,
      timeoutMs: timed ? timeoutMs : Infinity,
      stopWhen: (now) => isSurprise(now) || (state.kind === 'finish' && (now.sign !== undefined) !== timed),
    })
    signal.throwIfAborted()
    if (end.by === 'match') {
      const candidate = candidates[end.match.index] as Candidate
      if (!wasHandled(end.match, context)) return accept(state, end.match, candidate, context)
      channel.position.accept(end.match, true)
      continue
    }
    if (end.by === 'exit') {
      throw failureOfExit(channel.exit ?? {}, planned.step.expect?.kind === 'exit' ? '' : ' during this wait')
    }
    if (end.by !== 'quiet') return expire(planned, `Nothing matched within ${timeoutMs / 1000}s.`, context)
    if (isSurprise(end.readiness)) {
      throw patient ? new Failure('timeout', 'No step has an answer.') : surprise(end.readiness, targets, context)
    }
    timed = !timed
  }
}

/** The wait begins anew, after an `again`. The step's own capture goes on unless the step as a whole repeats. */
export function markRound(planned: PlannedStep, wholeStep: boolean, { channel, data }: Context): void {
  const own = data.of(planned)
  own.roundStart = channel.position.stepStart
  if (wholeStep) own.start = own.roundStart
  if (own.hold) own.hold.offset = planned.step.capture === undefined ? own.roundStart : own.start
}

export function accept(state: WaitState, match: Match, { planned, entry, entryIndex }: Candidate, context: Context) {
  const { channel, data } = context
  const { kind } = match.target
  const own = data.of(planned)
  const tally = own.tally(entryIndex)
  own.entry = entry && nextAnswer(entry, tally.firings)
  own.entryIndex = entryIndex
  tally.screen = match.screen
  tally.retired = channel.exit !== undefined && (kind === 'exit' || kind === 'idle')
  data.waiting = undefined
  data.firing = { planned, stage: 'matched' }
  data.exitAccepted ||= kind === 'exit'
  context.announce(planned.ref)

  const { start, roundStart } = data.of(state.planned)
  if (match.cut) throw new Failure('limit', TOO_LONG_A_MATCH)
  for (const [name, text] of Object.entries(match.groups)) keepValue(planned, name, text, context)
  if (planned.role === 'case' && !planned.step.again) keepOutput(state.planned, start, match, context)
  keepOutput(planned, roundStart, match, context)
  channel.position.accept(match, isInside(planned, 'handler'))
  context.secretOutput.noteMatch(match)
  if (planned.role === 'handler') data.stack.push({ planned, returnTo: state })
  return planned
}

/** Whether a handler has answered this text already, during a `sleep`. */
export function wasHandled({ start, end }: Match, { channel, data }: Context): boolean {
  return start < data.handledUpTo && channel.position.hidden.some(([from, to]) => start < to && end > from)
}

/** The match, or a handler's, may have been in what a flood pushed out during a pause. */
function stopIfOutputWasLost(pausedAt: number, targets: readonly Target[], { channel, data }: Context): void {
  const { terminal, position } = channel
  data.pausedAt = undefined
  const isLost = Math.max(pausedAt, position.consumed) < terminal.transcript.start
  if (!isLost || !targets.some(({ kind }) => kind === 'stream')) return
  throw new Pause('asked', 'More was printed during the pause than is kept. Resume to go on without its start.')
}

function surprise({ sign, stopped }: Readiness, targets: readonly Target[], { channel }: Context): Pause {
  if (sign === 'strong') return new Pause('unexpected_prompt', 'The program waits for input that no pattern covers.')
  // A label such as "Erasing flash: " looks like a prompt until the rest of its line comes.
  const clears = async (signal: AbortSignal) => (await channel.wait(targets, { signal })).by === 'match'
  if (stopped) return new Pause('unexpected_prompt', describeStopped(stopped), { clears })
  return new Pause('unexpected_prompt', 'The program seems to wait for input that no pattern covers.', { clears })
}

/** Does what a step's `on_timeout` says, and returns if that is a transition. */
export function expire(planned: PlannedStep, message: string, { data }: Context): undefined {
  const { onTimeout = 'yield' } = planned.step
  if (onTimeout === 'fail') throw new Failure('timeout', message)
  if (onTimeout === 'yield') throw new Pause('timeout', message)
  assertMayJump(planned, 'timeout', data)
}

function markStart({ planned, own: cases }: WaitState, { channel, data }: Context): void {
  const own = data.of(planned)
  own.start = channel.position.stepStart
  own.roundStart = own.start
  const captures = [planned, ...cases].some(({ step }) => step.capture !== undefined)
  own.hold = captures ? channel.terminal.transcript.hold(own.start) : undefined
  data.stack.push({ planned, leave: () => own.hold?.release() })
}

function isUnexpectedPrompt(readiness: Readiness, { channel, attended, data }: Context): boolean {
  const { sign, quietMs } = readiness
  const { transcript, lastInput } = channel.terminal
  if (readiness.stopped) return true
  if (sign === 'strong')
    return quietMs >= SURPRISE_AFTER_MS[transcript.end > lastInput.offset ? 'strong' : 'unanswered']
  if (sign !== 'weak' || data.dismissedAt === transcript.end) return false
  if (attended) return quietMs >= SURPRISE_AFTER_MS.weak
  // With nobody there, a pause ends the run. So a line that only looks like a prompt is not enough.
  return quietMs >= SURPRISE_AFTER_MS.unattended && channel.position.tracker.isSureToAsk(readiness)
}

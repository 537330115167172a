import {
  acts,
  type CompleteState,
  type Effect,
  eventOf,
  isWait,
  type PlannedStep,
  type State,
  type WaitState,
} from '../plan/plan.js'
import { notesFailure } from '../recipe/step-keys.js'
import { guardHolds } from '../recipe/values.js'
import { act, dropAct, failIfUntyped } from './act.js'
import { enterCall } from './call.js'
import type { Context } from './context.js'
import { recordStep } from './failures.js'
import { fire, resumeFiring, textOf } from './fire.js'
import { advanceLoop } from './loop.js'
import { runOthers } from './run-step.js'
import { sleep } from './sleep.js'
import { Failure, failureOfExit } from './stops.js'
import { markRound, waitForMatch } from './wait.js'

export interface RunEvent {
  type: string
  /** For the event `goto`. */
  to?: State | undefined
}

/** Does a state's work. It ends in an event for the machine, or throws a `Pause` or a `Failure`. */
export function work(state: State, context: Context): RunEvent | Promise<RunEvent> {
  const { data } = context
  const { planned } = state
  data.waiting = undefined
  data.stack.unwindTo(data.firing?.planned ?? planned)
  context.secretOutput.enter(state)
  switch (state.kind) {
    case 'wait':
    case 'finish':
    case 'act':
    case 'type':
    case 'sleep':
      return converse(state, context)
    case 'run':
      return runOthers(planned, context).then((type) => ({ type }))
    case 'guard':
      return { type: guardHolds(planned.step, data.lookupOf(planned)) ? 'yes' : 'no' }
    case 'loop':
      return { type: advanceLoop(state, data) ? 'each' : 'after' }
    case 'call':
      enterCall(planned, context)
      context.announce(planned.ref)
      return { type: 'entered' }
    case 'return':
      return { type: 'goto', to: data.stack.find(planned)?.returnTo }
    case 'complete':
      return complete(state, context)
    case 'fail':
      return fail(planned, context)
  }
}

function fail(planned: PlannedStep, { data, announce }: Context): RunEvent {
  const { step, owner } = planned
  announce(planned.ref)
  // A message that ends by quoting the program ends in a full stop if there was nothing to quote.
  const text = step.fail ? textOf(step.fail, data.lookupOf(planned)) : ''
  const message = /: \$\{\{[^}]*\}\}\s*$/.test(step.fail?.source ?? '') ? text.replace(/: \s*$/, '.') : text
  if (!notesFailure(step)) throw new Failure('fail', message)
  const outcomes = [{ key: '', label: '', failure: message || 'It failed.' }]
  recordStep(data.namesOf(owner).captures, planned, [{ isList: false, handled: false, outcomes }])
  return { type: 'noted' }
}

/** What a transition does on its way. */
export function applyEffect(effect: Effect, context: Context): void {
  if (effect.kind === 'again') return markRound(effect.wait, effect.wholeStep, context)
  const { from, cause, within } = effect
  const { jumps } = context.data.of(from)
  jumps.set(cause, { taken: (jumps.get(cause)?.taken ?? 0) + 1, within })
  context.data.stack.unwindTo(within)
}

/** Waits if the state does, and then fires the step that matched. */
async function converse(state: State, context: Context): Promise<RunEvent> {
  const { firing, resumed } = context.data
  const { kind, planned } = state
  if (firing && resumed)
    return { type: eventOf(firing.planned, await resumeFiring(firing, resumed, kind === 'type', context)) }
  if (kind === 'type') {
    context.data.firing = { planned, stage: 'act' }
    if (context.data.of(planned).markAtMatch?.isReplaced) throw dropAct(context.data.firing)
    return { type: eventOf(planned, await act(context.data.firing, context)) }
  }
  if (!isWait(state)) return { type: eventOf(planned, await fire(planned, context)) }
  if (hasFinished(state, context)) return { type: eventOf(planned, 'next') }
  // What follows a sleep would type into a question that somebody else has answered.
  if (kind === 'sleep' && resumed?.manual && acts(planned.step)) return { type: eventOf(planned, 'skip') }
  const matched = await (kind === 'sleep' ? sleep(state, context) : waitForMatch(state, context))
  context.signal.throwIfAborted()
  if (matched) return { type: eventOf(matched, await fire(matched, context)) }
  return { type: kind === 'sleep' ? eventOf(planned, 'next') : 'timeout' }
}

/** An exit that a step accepted satisfies `finish: exit`. */
function hasFinished({ kind }: WaitState, context: Context): boolean {
  if (kind !== 'finish') return false
  if (!context.data.exitAccepted) failIfUntyped(context)
  return context.data.exitAccepted
}

function complete({ finish }: CompleteState, context: Context): RunEvent {
  const { exit } = context.channel
  const { exitAccepted } = context.data
  if (exitAccepted) return { type: 'complete' }
  failIfUntyped(context)
  if (exit && (exit.signal || (finish !== 'close' && exit.code !== 0))) throw failureOfExit(exit)
  return { type: 'complete' }
}

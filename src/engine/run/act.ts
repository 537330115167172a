import { ENTER_HELD } from '../../dialogue/outcome.js'
import { UsageError } from '../../terminal/errors.js'
import { encodeKey } from '../../terminal/keys.js'
import type { Input } from '../../terminal/types.js'
import { chooses, isInside, type Outcome } from '../plan/plan.js'
import { templatesOf } from '../recipe/step-keys.js'
import { namesIn, renderTemplate } from '../recipe/template.js'
import type { Lookup, Step } from '../recipe/types.js'
import { durationOf, listOf } from '../recipe/values.js'
import { choose } from './choose.js'
import { clickFor } from './click.js'
import type { Context } from './context.js'
import type { Firing } from './data.js'
import { ECHO_IS_ON, failureOfExit, Pause } from './stops.js'

export const LEFT_THE_PROMPT = 'The program had left that prompt, so nothing was typed.'

export function typesSecret({ type, paste, send, answer, answers }: Step, lookup: Lookup): boolean {
  return [type, paste, send, answer, answers && templatesOf(answers)].some(
    (written) => written && namesIn(written).some((name) => lookup(name)?.secret),
  )
}

/** Types what the step says. */
export async function act(firing: Firing, context: Context): Promise<Outcome> {
  const { channel, data, signal, gate } = context
  const { planned } = firing
  const { step } = planned
  if (gate.isClosed && (await movesOnWhileHeld(context))) throw dropAct(firing)
  if (channel.exit) {
    data.untyped ??= planned.ref
    if (data.exitAccepted) failIfUntyped(context)
    // The exit might as well have come just after the typing, so a later wait may still accept it.
    return 'next'
  }
  const lookup = data.lookupOf(planned)
  const options = {
    delayMs: step.delay && durationOf(step.delay, lookup),
    patienceMs: data.timeoutMsOf(planned),
    visible: step.visible,
    cancelled: () => signal.aborted,
    held: () => gate.opened(signal),
    onEnterHeld: () => context.advise(ENTER_HELD),
  }
  const byHandler = isInside(planned, 'handler')
  const inputs = inputsOf(step, lookup)
  const stopListening = channel.terminal.on('write', () => {
    if (signal.aborted) return
    firing.stage = 'typing'
    channel.position.noteWrite(byHandler)
  })
  try {
    if ((step.click || step.clickAt) && !(await clickFor(planned, options, context))) return 'timeout'
    for (const input of inputs) {
      if (input === 'choice') {
        if (!(await choose(planned, options, context))) return 'timeout'
      } else if ('secret' in input && input.secret && !step.visible && !channel.position.followsMatch) {
        throw new Pause('echo_on', 'The secret was not typed: no prompt has been matched since the last input.', {
          hint: 'Put an `expect` for the password prompt on the step that types the secret.',
        })
      } else if (!(await channel.type(input, options))) throw new Pause('echo_on', ...ECHO_IS_ON)
    }
  } finally {
    stopListening()
  }
  if (!signal.aborted) firing.stage = 'done'
  return 'next'
}

/** The question that a step was to answer has gone. A resume goes on after the step. */
export function dropAct(firing: Firing): Pause {
  firing.stage = 'done'
  return new Pause('unexpected_prompt', LEFT_THE_PROMPT)
}

export function failIfUntyped({ channel, data, announce }: Context): void {
  if (!data.untyped) return
  announce(data.untyped)
  throw failureOfExit(channel.exit ?? {}, ' before this step could type')
}

async function movesOnWhileHeld({ channel, gate, signal }: Context): Promise<boolean> {
  const mark = channel.mark()
  await gate.opened(signal)
  signal.throwIfAborted()
  return mark.movedOn && !channel.exit
}

/** All are rendered before any is typed, so that an unset name leaves no half-typed line. */
function inputsOf(step: Step, lookup: Lookup): (Input | 'choice')[] {
  const inputs: (Input | 'choice')[] = []
  if (step.type) inputs.push({ kind: 'text', ...renderTemplate(step.type, lookup, 'text') })
  if (step.paste) inputs.push({ kind: 'paste', ...renderTemplate(step.paste, lookup, 'text') })
  if (step.send) {
    const { text, secret } = renderTemplate(step.send, lookup, 'text')
    inputs.push({ kind: 'text', text: `${text}\n`, secret, literalTabs: true })
  }
  if (chooses(step)) inputs.push('choice')
  if (step.keys) {
    const { items: keys, secret } = listOf(step.keys, lookup)
    if (secret) throw new UsageError('A secret cannot name a key. Use `type` or `send`.')
    for (const key of keys) encodeKey(key)
    inputs.push({ kind: 'keys', keys })
  }
  if (step.signal) inputs.push({ kind: 'signal', signal: step.signal })
  return inputs
}

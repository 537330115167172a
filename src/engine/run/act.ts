import { UsageError } from '../../terminal/errors.js'
import { encodeKey } from '../../terminal/keys.js'
import type { Input } from '../../terminal/types.js'
import { isInside, type PlannedStep } from '../plan/plan.js'
import { itemsOf, renderTemplate, requireBinding, slotsOf, soleNameOf } from '../recipe/template.js'
import type { Lookup, Step, Template } from '../recipe/types.js'
import { durationOf } from '../recipe/values.js'
import type { Context } from './context.js'
import { failureOfExit, Pause } from './stops.js'

export function typesSecret({ type, paste, send }: Step, lookup: Lookup): boolean {
  const isSecret = (template?: Template) => template && slotsOf(template).some(({ name }) => lookup(name)?.secret)
  return [type, paste, send].some(isSecret)
}

/** Types what the step says. */
export async function act(planned: PlannedStep, context: Context): Promise<'next'> {
  const { channel, data, signal } = context
  const { step } = planned
  if (channel.exit) {
    data.untyped ??= planned.ref
    if (data.exitAccepted) failIfUntyped(context)
    // Whether an exit is seen just before typing or just after is chance, so a later wait may accept it either way.
    return 'next'
  }
  const lookup = data.lookupOf(planned)
  const inputs = inputsOf(step, lookup)
  const options = {
    delayMs: step.delay && durationOf(step.delay, lookup),
    patienceMs: data.timeoutMsOf(planned),
    visible: step.visible,
    cancelled: () => signal.aborted,
  }
  const byHandler = isInside(planned, 'handler')
  const stopListening = channel.terminal.on('write', () => signal.aborted || channel.position.noteWrite(byHandler))
  try {
    for (const input of inputs) {
      if ('secret' in input && input.secret && !step.visible && !channel.position.followsMatch) {
        throw new Pause('echo_on', 'The secret was not typed: no prompt has been matched since the last input.', {
          hint: 'Put an `expect` for the password prompt on the step that types the secret.',
        })
      }
      if (!(await channel.type(input, options))) {
        throw new Pause('echo_on', 'The secret was not typed: the terminal would show it.', {
          hint: 'If this is the right prompt, and it is meant to echo, put `visible: true` on the step.',
        })
      }
    }
  } finally {
    stopListening()
  }
  return 'next'
}

export function failIfUntyped({ channel, data, announce }: Context): void {
  if (!data.untyped) return
  announce(data.untyped)
  throw failureOfExit(channel.exit ?? {}, ' before this step could type')
}

/** All are rendered before any is typed, so that an unset name leaves no half-typed line. */
function inputsOf(step: Step, lookup: Lookup): Input[] {
  const inputs: Input[] = []
  if (step.type) inputs.push({ kind: 'text', ...renderTemplate(step.type, lookup, 'text') })
  if (step.paste) inputs.push({ kind: 'paste', ...renderTemplate(step.paste, lookup, 'text') })
  if (step.send) {
    const { text, secret } = renderTemplate(step.send, lookup, 'text')
    inputs.push({ kind: 'text', text: `${text}\n`, secret, literalTabs: true })
  }
  if (step.keys) inputs.push({ kind: 'keys', keys: step.keys.flatMap((key) => keysOf(key, lookup)) })
  if (step.signal) inputs.push({ kind: 'signal', signal: step.signal })
  return inputs
}

function keysOf(template: Template, lookup: Lookup): string[] {
  const { text, secret } = renderTemplate(template, lookup, 'text')
  if (secret) throw new UsageError('A secret cannot name a key. Use `type` or `send`.')
  const name = soleNameOf(template)
  const keys = name === undefined ? [text] : itemsOf(name, requireBinding(name, lookup).value)
  for (const key of keys) encodeKey(key)
  return keys
}

import { UsageError } from '../../terminal/errors.js'
import { encodeKey } from '../../terminal/keys.js'
import type { Input } from '../../terminal/types.js'
import { itemsOf, renderTemplate, requireBinding, slotsOf, soleNameOf } from '../recipe/template.js'
import type { Lookup, Step, Template } from '../recipe/types.js'
import { durationOf } from '../recipe/values.js'
import { failureOfExit } from './failure.js'
import type { Site } from './site.js'
import type { Context, Visit } from './state.js'

export function acts({ type, paste, send, keys, signal }: Step): boolean {
  return Boolean(type ?? paste ?? send ?? keys ?? signal)
}

export function typesSecret({ step, lookup }: Site): boolean {
  const isSecret = (template?: Template) => template && slotsOf(template).some(({ name }) => lookup(name)?.secret)
  return [step.type, step.paste, step.send].some(isSecret)
}

/** Types what the step says, then emits `next`. Emits `skip` if the question that it was for has gone. */
export function act(site: Site, visit: Visit, context: Context): void {
  if (!acts(site.step)) return visit.emit('next')
  if (visit.resumed?.movedOn) {
    context.advise('The program had left that prompt, so nothing was typed.')
    return visit.emit('skip')
  }
  const { terminal, position } = context
  if (terminal.exit) {
    context.untyped ??= site.ref
    if (context.exitAccepted) failIfUntyped(context)
    // Whether an exit is seen just before typing or just after is chance, so a later wait may accept it either way.
    return visit.emit('next')
  }
  const inputs = inputsOf(site)
  visit.onLeave(terminal.on('write', () => position.noteWrite(site.inHandler)))
  typeAll(inputs, site, visit, context).then(
    () => visit.emit('next'),
    (error: unknown) =>
      visit.guard(() => {
        throw error
      }),
  )
}

export function failIfUntyped({ terminal, untyped, announce }: Context): void {
  if (!untyped) return
  announce(untyped)
  throw failureOfExit(terminal.exit ?? {}, ' before this step could type')
}

async function typeAll(inputs: readonly Input[], site: Site, visit: Visit, context: Context): Promise<void> {
  const { delay, visible } = site.step
  const options = {
    delayMs: delay && durationOf(delay, site.lookup),
    patienceMs: site.timeoutMs,
    cancelled: () => !visit.active,
  }
  for (const input of inputs) {
    const refusal = 'secret' in input && input.secret && !visible ? await refuseSecret(context) : undefined
    if (refusal) return visit.guard(() => context.pause({ reason: 'echo_on', ...refusal }))
    await context.terminal.input(input, options)
  }
}

async function refuseSecret({ terminal, position }: Context): Promise<{ message: string; hint: string } | undefined> {
  if (!position.followsMatch) {
    return {
      message: 'The secret was not typed: no prompt has been matched since the last input.',
      hint: 'Put an `expect` for the password prompt on the step that types the secret.',
    }
  }
  if (await terminal.echoIsOff()) return undefined
  return {
    message: 'The secret was not typed: the terminal would show it.',
    hint: 'If this is the right prompt, and it is meant to echo, put `visible: true` on the step.',
  }
}

/** All are rendered before any is typed, so that an unset name leaves no half-typed line. */
function inputsOf({ step, lookup }: Site): Input[] {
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

import { resolveSecret } from '../sessions/secrets.js'
import type { Sessions } from '../sessions/sessions.js'
import type { Step } from '../sessions/steps.js'
import { patternOf } from '../sessions/wait.js'
import { UsageError } from '../terminal/errors.js'
import { expandKeys } from '../terminal/keys.js'
import { clickOf } from '../terminal/mouse.js'
import { signalNamed } from '../terminal/signals.js'
import type { Input } from '../terminal/types.js'
import { INTEGER, listOf, object, TEXT, TEXTS, type ValueOf } from './schemas.js'

const STEP = object({
  chars: TEXT,
  keys: TEXTS,
  select: TEXT,
  check: TEXTS,
  click: TEXT,
  click_at: listOf(INTEGER),
  paste: TEXT,
  secret: TEXT,
  signal: TEXT,
  wait_for: TEXT,
})

export const STEPS = listOf(STEP)

type Fields = ValueOf<typeof STEP>

/** Checks all of a call's `steps` before any is taken. */
export function stepsOf(steps: readonly Fields[] = [], sessions: Sessions): Promise<Step[]> {
  return Promise.all(
    steps.map(async (fields, index) => {
      try {
        const step = await stepOf(fields, sessions, Boolean(fields.wait_for))
        if (!step.click && !step.choice && step.inputs.length === 0 && !fields.wait_for) {
          throw new UsageError('give an input or wait_for')
        }
        return { ...step, pattern: patternOf(fields.wait_for), number: index + 1 }
      } catch (error) {
        throw error instanceof UsageError ? new UsageError(`steps[${index}]: ${error.message}`) : error
      }
    }),
  )
}

/** The input fields of a step, or of `write_stdin` itself. */
export async function stepOf(fields: Fields, sessions: Sessions, saysMore: boolean): Promise<Step> {
  const { select, check, click: text, click_at: at } = fields
  if (select && check?.length) throw new UsageError('give select or check, not both')
  if (text && at?.length) throw new UsageError('give click or click_at, not both')
  const click = text ? clickOf(text) : at?.length ? clickOf(at) : undefined
  const inputs = await inputsOf(fields, sessions)
  // Some models fill in every field. So an empty `check` unticks everything only if the call has no other input.
  const ticks = check && (check.length > 0 || !(saysMore || click || inputs.length > 0))
  return { click, inputs, choice: select ? { select } : ticks ? { check } : undefined }
}

async function inputsOf({ chars, paste, secret, keys, signal }: Fields, sessions: Sessions): Promise<Input[]> {
  const inputs: Input[] = []
  if (secret && (chars || paste)) {
    throw new UsageError(
      `give ${chars ? 'chars' : 'paste'} or secret, not both: a secret is typed only at its own prompt`,
    )
  }
  if (paste) inputs.push({ kind: 'paste', text: paste })
  if (chars) inputs.push({ kind: 'text', text: chars })
  if (secret) inputs.push({ kind: 'text', text: `${await resolveSecret(sessions, secret)}\n`, secret: true })
  if (keys?.length) {
    expandKeys(keys)
    inputs.push({ kind: 'keys', keys })
  }
  if (signal) inputs.push({ kind: 'signal', signal: signalNamed(signal) })
  return inputs
}

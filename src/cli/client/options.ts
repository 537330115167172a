// Turns the options that several commands share into the tools' arguments.
import { A_DURATION, parseDuration } from '../../engine/recipe/values.js'
import { UsageError } from '../../terminal/errors.js'

export const WAIT_OPTIONS = {
  timeout: { type: 'string' },
  'max-output-tokens': { type: 'string' },
  json: { type: 'boolean' },
} as const

export const WAIT_FOR_OPTION = { 'wait-for': { type: 'string' } } as const

interface Waiting {
  timeout?: string | undefined
  'wait-for'?: string | undefined
  'max-output-tokens'?: string | undefined
}

export function waitArguments(flags: Waiting) {
  if (flags['wait-for'] === '') throw new UsageError('--wait-for takes a regex, and was given nothing.')
  return {
    wait_for: flags['wait-for'],
    yield_time_ms: flags.timeout === undefined ? undefined : millisecondsOf(flags.timeout),
    max_output_tokens: countOf('max-output-tokens', flags['max-output-tokens']),
  }
}

function millisecondsOf(duration: string): number {
  const ms = parseDuration(duration)
  if (ms === undefined) throw new UsageError(`--timeout takes ${A_DURATION}, found ${JSON.stringify(duration)}.`)
  // JSON has no infinity.
  return Math.min(ms, Number.MAX_SAFE_INTEGER)
}

export function countOf(option: string, text: string | undefined): number | undefined {
  if (text === undefined) return undefined
  if (/^\d+$/.test(text)) return Number(text)
  throw new UsageError(`--${option} takes a whole number, found ${JSON.stringify(text)}.`)
}

/** The terminal's name, and what follows it. The arguments are not quoted back, since one may be a secret. */
export function nameAndRest(positionals: readonly string[], most: number, example: string): [string, ...string[]] {
  const [name, ...rest] = positionals
  if (name === undefined) throw new UsageError(`Expected a terminal's name, as in: dsh-expect ${example}`)
  if (rest.length <= most) return [name, ...rest]
  const advice = most > 0 ? ' Put text that has spaces in quotes.' : ''
  throw new UsageError(`Too many arguments for: dsh-expect ${example}.${advice}`)
}

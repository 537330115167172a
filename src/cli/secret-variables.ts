import { UsageError } from '../terminal/errors.js'

/** The value of a variable that `--secret` names. The name is shown only if it looks like one, since it may be the secret. */
export function readSecret(variable: string, { mayBeEmpty = false } = {}): string {
  if (!/^[A-Za-z_]\w*$/.test(variable)) {
    throw new UsageError('--secret takes the name of an environment variable, not its value.')
  }
  const value = process.env[variable]
  if (value || (value === '' && mayBeEmpty)) return value
  const named = variable === variable.toUpperCase() ? variable : 'that it names'
  throw new UsageError(`--secret: the environment variable ${named} is ${value === '' ? 'empty' : 'not set'}.`)
}

/** These variables with their values, to be sent to a holder. */
export function secretsOf(variables: readonly (string | undefined)[]): Record<string, string> {
  return Object.fromEntries(variables.flatMap((name) => (name === undefined ? [] : [[name, readSecret(name)]])))
}

import { SpawnError, UsageError } from '../terminal/errors.js'
import { Secrets } from '../terminal/secrets.js'
import type { Sessions } from './sessions.js'

/** The value behind a name that the operator listed. */
export async function resolveSecret(sessions: Sessions, name: string): Promise<string> {
  const listed = sessions.settings.secrets
  // The name is not repeated, since callers put the secret itself here by mistake.
  if (!listed.includes(name)) {
    throw new UsageError(
      `a secret is given by a name that the operator has listed: ${listed.join(', ') || 'there are none'}`,
    )
  }
  const value = await lookUp(sessions, name)
  if (!value) throw new UsageError(`the secret ${name} is listed but has no value; ask the user to set it`)
  return value
}

/** The values of all listed names, and those that the person has typed, which are masked on every terminal. */
export async function listedSecrets(sessions: Sessions): Promise<Secrets> {
  const values = await Promise.all(sessions.settings.secrets.map((name) => lookUp(sessions, name)))
  return new Secrets([...values.flatMap((value) => value || []), ...sessions.hidden])
}

/** An error may quote a file or an argument that holds a listed value. */
export async function maskError(sessions: Sessions, error: unknown): Promise<void> {
  if (error instanceof UsageError || error instanceof SpawnError) {
    error.message = (await listedSecrets(sessions)).mask(error.message)
  }
}

async function lookUp({ host }: Sessions, name: string): Promise<string | undefined> {
  return (await host.resolveSecret?.(name)) ?? process.env[name]
}

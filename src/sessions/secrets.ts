import { SpawnError, UsageError } from '../terminal/errors.js'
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

/**
 * Looks up all listed names, and masks their values from now on. Returns those values and what the person has typed,
 * which are the secrets that the caller did not choose.
 */
export async function loadListedSecrets(sessions: Sessions): Promise<string[]> {
  const values = await Promise.all(sessions.settings.secrets.map((name) => lookUp(sessions, name)))
  const listed = values.flatMap((value) => value || [])
  for (const value of listed) sessions.secrets.add(value)
  return [...listed, ...sessions.hidden]
}

/** An error may quote a file or an argument that holds a secret. */
export async function maskError(sessions: Sessions, error: unknown): Promise<void> {
  if (!(error instanceof UsageError || error instanceof SpawnError)) return
  await loadListedSecrets(sessions)
  error.message = sessions.secrets.maskMessage(error.message)
}

async function lookUp({ host, secretsWithValue }: Sessions, name: string): Promise<string | undefined> {
  const value = (await host.resolveSecret?.(name)) ?? process.env[name]
  if (value) secretsWithValue.add(name)
  else secretsWithValue.delete(name)
  return value
}

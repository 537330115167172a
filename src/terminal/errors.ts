/** The caller's mistake: a bad recipe, argument or key name. The message is complete and fit to show. */
export class UsageError extends Error {
  override name = 'UsageError'
}

/** The program could not be started: it is missing, not executable, or its directory does not exist. */
export class SpawnError extends Error {
  override name = 'SpawnError'
}

/** No pseudo-terminal could be had; pipes may still work. */
export class NoPtyError extends SpawnError {
  override name = 'NoPtyError'
}

/** This installation cannot have pseudo-terminals at all. The message says how to get them. */
export class NoPtySupportError extends NoPtyError {}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error)
}

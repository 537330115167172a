/** The error of an aborted call. It says what was stopped and what still runs, which the signal's reason cannot. */
class Stopped extends Error {
  override readonly name = 'AbortError'

  constructor(outcome: string, { reason }: AbortSignal) {
    super(`Stopped. ${outcome}`, { cause: reason })
  }
}

/** What to throw for `error`, given what an abort has left behind. */
export function orStopped(error: unknown, signal: AbortSignal | undefined, outcome: string): unknown {
  return signal?.aborted && !(error instanceof Stopped) ? new Stopped(outcome, signal) : error
}

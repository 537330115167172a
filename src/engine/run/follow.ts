import type { Run, RunResult } from './types.js'

/**
 * Deals with a pause, usually by resuming the run. `over` aborts when the pause ends, for whatever cause: one on a weak
 * sign clears itself. If the pause is still there afterwards, it has been given up.
 */
export type PauseHandler = (pause: RunResult, over: AbortSignal) => Promise<void>

/** Follows a run until it ends, or has a pause that nobody resumes. `signal` aborts it, with its reason if that is text. */
export async function followRun(run: Run, signal: AbortSignal, onPause?: PauseHandler): Promise<RunResult> {
  const abort = () => void run.abort(typeof signal.reason === 'string' ? signal.reason : 'The caller aborted the run.')
  signal.addEventListener('abort', abort)
  if (signal.aborted) abort()
  try {
    for (;;) {
      while (run.status === 'running') await untilStopped(run)
      const { pauseOver } = run
      const result = run.result()
      if (result.status !== 'yielded') return result
      await onPause?.(result, pauseOver)
      if (!pauseOver.aborted) return { ...result, ...run.finalCaptures() }
    }
  } finally {
    signal.removeEventListener('abort', abort)
  }
}

/** Resolves when the run is paused or over. Unlike `wait`, it does not return for a `say`. */
export function untilStopped(run: Run): Promise<void> {
  if (run.status !== 'running') return Promise.resolve()
  return new Promise((resolve) => {
    const stopListening = run.on('stop', () => {
      stopListening()
      resolve()
    })
  })
}

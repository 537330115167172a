import type { Run } from '../engine/run/types.js'

/**
 * Runs `attend` for the pause that the run is at. Its signal aborts when `stopped` does, or when that pause is over:
 * one on a weak sign clears itself, and by then the run may even be paused at another question.
 */
export async function duringPause<Result>(
  run: Run,
  stopped: AbortSignal,
  attend: (over: AbortSignal) => Promise<Result>,
): Promise<Result> {
  const over = new AbortController()
  const end = () => over.abort()
  const stops = [run.on('resume', end), run.on('stop', end)]
  stopped.addEventListener('abort', end)
  if (stopped.aborted || run.status !== 'yielded') end()
  try {
    return await attend(over.signal)
  } finally {
    for (const stop of stops) stop()
    stopped.removeEventListener('abort', end)
  }
}

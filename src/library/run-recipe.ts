import { loadRecipe } from '../engine/recipe/load.js'
import { bindParams } from '../engine/recipe/params.js'
import type { Recipe } from '../engine/recipe/types.js'
import { untilStopped } from '../engine/run/start.js'
import type { Resumption, RunResult } from '../engine/run/types.js'
import { release, startOwnProgram } from './start.js'

export interface RunRecipeOptions {
  params?: Readonly<Record<string, unknown>> | undefined
  /** Values by parameter name, treated as secrets whatever the recipe says. */
  secrets?: Readonly<Record<string, string>> | undefined
  /** Default: the process's directory. */
  cwd?: string | undefined
  /** The program's whole environment. Default: the process's. */
  env?: Readonly<Record<string, string | undefined>> | undefined
  /** Ends the program, and the run fails as `killed`. */
  signal?: AbortSignal | undefined
  onSay?: ((message: string) => void) | undefined
  /** Returns how to resume, or nothing to end the program and get this pause as the result. */
  onPause?: ((pause: RunResult) => Resumption | undefined | Promise<Resumption | undefined>) | undefined
}

/**
 * Runs a recipe, or the one with this name or path. The program is gone when the promise settles.
 * A run that fails is a result; a bad recipe, parameter or answer rejects with a `UsageError`.
 */
export async function runRecipe(recipe: Recipe | string, options: RunRecipeOptions = {}): Promise<RunResult> {
  const { cwd = process.cwd(), env = process.env, signal, onSay, onPause } = options
  signal?.throwIfAborted()
  const loaded = typeof recipe === 'string' ? loadRecipe(recipe, { cwd }) : recipe
  const params = bindParams(loaded, options.params ?? {}, options.secrets)
  const run = await startOwnProgram(loaded, { params, cwd, env, attended: onPause !== undefined })

  let abort = () => {}
  // Settles when the caller aborts or `onSay` throws, so that neither waits for the run or for `onPause`.
  const interrupted = new Promise<undefined>((resolve, reject) => {
    abort = () => resolve(run.abort('The caller aborted the run.').then(() => undefined))
    run.on('say', (message) => void (async () => onSay?.(message))().catch(reject))
  })
  signal?.addEventListener('abort', abort)
  if (signal?.aborted) abort()
  try {
    for (;;) {
      await Promise.race([interrupted, untilStopped(run)])
      const result = run.result()
      if (result.status !== 'yielded') return result
      const resumption = await Promise.race([interrupted, onPause?.(result)])
      if (signal?.aborted) continue
      if (!resumption) return result
      if (run.status === 'yielded') run.resume(resumption)
    }
  } finally {
    signal?.removeEventListener('abort', abort)
    await release(run)
  }
}

import { resolve } from 'node:path'
import type { Recording } from '../engine/cast/record-cast.js'
import { loadRecipe } from '../engine/recipe/load.js'
import { bindParams } from '../engine/recipe/params.js'
import type { Recipe } from '../engine/recipe/types.js'
import { runsOthers } from '../engine/recipe/walk.js'
import { hidingSecrets } from '../engine/recipe/wording.js'
import { untilStopped } from '../engine/run/start.js'
import type { Resumption, Run, RunResult } from '../engine/run/types.js'
import { UsageError } from '../terminal/errors.js'
import { Secrets } from '../terminal/secrets.js'
import { type Acts, actAtPause } from './act.js'
import { Callbacks } from './callbacks.js'
import { recipeFromObject } from './plain-recipe.js'
import { prepareRecording } from './recording.js'
import { startOwnProgram } from './start.js'
import { keepWholeOutput } from './whole-output.js'

export type PauseReply = Pick<Resumption, 'answer' | 'goto'> & Acts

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
  /** A file to record the run in, as asciicast v2. */
  cast?: string | undefined
  /** Hears the recipe's own program as plain text, with secrets masked. */
  onOutput?: ((text: string) => void) | undefined
  onSay?: ((message: string) => void) | undefined
  /** Returns how to resume, or nothing to end the program and get this pause as the result. */
  onPause?: ((pause: RunResult) => PauseReply | undefined | Promise<PauseReply | undefined>) | undefined
}

/**
 * Runs a recipe: a name, a path, a plain object, or what `loadRecipe` gave. The program is gone when the promise
 * settles. A run that fails is a result; a bad recipe, parameter or answer rejects with a `UsageError`.
 */
export async function runRecipe(
  given: string | Recipe | Readonly<Record<string, unknown>>,
  options: RunRecipeOptions = {},
): Promise<RunResult> {
  const { cwd = process.cwd(), env = process.env, signal, onSay, onPause, onOutput } = options
  signal?.throwIfAborted()
  const recipe = hidingSecrets(new Secrets(Object.values(options.secrets ?? {}).map(String)), () => load(given, cwd))
  const params = bindParams(recipe, options.params ?? {}, options.secrets)
  const record =
    options.cast === undefined ? undefined : await prepareRecording(resolve(cwd, options.cast), recipe, params)

  const callbacks = new Callbacks()
  let wholeOutput: (() => string | undefined) | undefined
  let recording: Recording | undefined
  const run = await startOwnProgram(recipe, {
    ...{ params, cwd, env },
    attended: onPause !== undefined,
    onOpen(terminal, nonce) {
      // The recipe's own program is the first. Those of `run` steps report through their captures.
      if (wholeOutput || !recipe.spawn) return
      wholeOutput = keepWholeOutput(terminal)
      recording = record?.(terminal, nonce)
      callbacks.hearOutput(terminal, onOutput)
    },
  })
  run.on('say', (message) => callbacks.call(onSay, message))
  const stopped = AbortSignal.any([callbacks.failed, signal ?? []].flat())
  const abort = () => void run.abort('The caller aborted the run.')
  stopped.addEventListener('abort', abort)
  if (stopped.aborted) abort()

  let result: RunResult | undefined
  try {
    result = await follow(run, onPause, stopped, recording)
    const output = wholeOutput?.()
    if (output !== undefined && !runsOthers(recipe)) {
      result.output = output
      delete result.output_truncated
    } else if (run.reason !== 'spawn') result.output_truncated = true
  } finally {
    stopped.removeEventListener('abort', abort)
    await run.release()
    recording?.close(result?.status)
    await callbacks.end()
  }
  return result
}

function load(given: Parameters<typeof runRecipe>[0], cwd: string): Recipe {
  if (typeof given === 'string') return loadRecipe(given, { cwd })
  const isLoaded = given?.params instanceof Map && typeof given.source === 'string'
  return isLoaded ? (given as Recipe) : recipeFromObject(given, { cwd })
}

/** Follows a run until it is over, or paused with nobody to resume it. */
async function follow(
  run: Run,
  onPause: RunRecipeOptions['onPause'],
  stopped: AbortSignal,
  recording: Recording | undefined,
): Promise<RunResult> {
  const aborted = new Promise<undefined>((resolve) => stopped.addEventListener('abort', () => resolve(undefined)))
  for (;;) {
    await untilStopped(run)
    const result = run.result()
    if (result.status !== 'yielded') return result
    const reply = await Promise.race([aborted, onPause?.(result)])
    if (stopped.aborted) continue
    if (!reply) return result
    const { answer, goto, ...acts } = reply
    // The pause may have cleared itself meanwhile, and then the reply is for a question that is gone.
    if (run.status === 'yielded' && run.terminal && (acts.keys ?? acts.select ?? acts.check) !== undefined) {
      if (answer !== undefined) throw new UsageError('Return answer, or keys, select or check, but not both.')
      recording?.noteKeyboard()
      run.noteManualInput()
      await Promise.race([aborted, actAtPause(run.terminal, acts, stopped)])
    }
    if (run.status !== 'yielded') continue
    if (answer !== undefined && run.secretRequest) run.terminal?.secrets.add(answer)
    recording?.noteResume({ answer, goto })
    run.resume({ answer, goto })
  }
}

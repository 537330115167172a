import { resolve } from 'node:path'
import type { Recording } from '../engine/cast/record-cast.js'
import { loadRecipe } from '../engine/recipe/load.js'
import { bindParams } from '../engine/recipe/params.js'
import type { Recipe } from '../engine/recipe/types.js'
import { runsOthers } from '../engine/recipe/walk.js'
import { hidingSecrets } from '../engine/recipe/wording.js'
import { followRun } from '../engine/run/follow.js'
import type { RunResult } from '../engine/run/types.js'
import { Secrets } from '../terminal/secrets.js'
import { Callbacks } from './callbacks.js'
import { askCaller } from './on-pause.js'
import { recipeFromObject } from './plain-recipe.js'
import { prepareRecording } from './recording.js'
import { startOwnProgram } from './start.js'
import type { OnPause } from './types.js'
import { keepWholeOutput } from './whole-output.js'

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
  onPause?: OnPause | undefined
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
      wholeOutput = keepWholeOutput(terminal)
      recording = record?.(terminal, nonce)
      callbacks.hearOutput(terminal, onOutput)
    },
  })
  run.on('say', (message) => callbacks.call(onSay, message))
  const stopped = AbortSignal.any([callbacks.failed, signal ?? []].flat())
  recording?.follow(run)

  let result: RunResult | undefined
  try {
    result = await followRun(run, stopped, onPause && ((pause, over) => askCaller(run, onPause, pause, over)))
    const output = wholeOutput?.()
    // A run that stops in a `run` step reports the output of that step's program.
    const others = runsOthers(recipe)
    if (output !== undefined && (!others || result.status === 'completed')) result.output = output
    if (others || (wholeOutput && output === undefined)) result.output_truncated = true
    else delete result.output_truncated
  } finally {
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

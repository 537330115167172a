import { randomBytes } from 'node:crypto'
import { Channel } from '../../channel/channel.js'
import { SpawnError } from '../../terminal/errors.js'
import { Secrets } from '../../terminal/secrets.js'
import { launchOf } from '../recipe/launch.js'
import type { Recipe } from '../recipe/types.js'
import { secretsIn } from './names.js'
import { RecipeRun } from './run.js'
import type { Run, RunOptions, RunResult } from './types.js'

/**
 * The one way to start a run. A program that cannot be started is a failed run; any other error rejects. The first
 * step begins on a later turn, so listeners that are added at once miss nothing.
 */
export async function startRun(recipe: Recipe, options: RunOptions): Promise<Run> {
  const { params, attended, attached = false, nonce = newNonce() } = options
  const secrets = secretsIn(params)
  let { channel } = options
  try {
    if (!channel && options.launcher) {
      const launch = launchOf(recipe, params, { ...options.launcher, nonce })
      channel = new Channel(await options.launcher.open(launch, { recipe, nonce, secrets }))
    }
  } catch (error) {
    if (error instanceof SpawnError) return neverStarted(new Secrets(secrets).mask(error.message))
    throw error
  }
  if (!channel) throw new TypeError('A run needs a channel or a launcher.')
  const builtIn = Object.entries({ nonce, spawned: String(!attached) })
  const names = new Map([...params, ...builtIn.map(([name, value]) => [name, { value, secret: false }] as const)])
  return new RecipeRun(recipe, { channel, params: names, attached, attended })
}

/** Letters and digits only, and a letter first, so that it is one word in any language. */
export const newNonce = () => `n${randomBytes(8).toString('hex')}`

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

function neverStarted(message: string): Run {
  const result: RunResult = {
    status: 'failed',
    reason: 'spawn',
    message,
    captures: {},
    output: '',
    wall_time_seconds: 0,
  }
  const nothing = async () => {}
  return {
    status: 'failed',
    reason: 'spawn',
    terminal: undefined,
    step: undefined,
    needsAnswer: false,
    on: () => nothing,
    wait: nothing,
    result: () => result,
    resume: nothing,
    noteManualInput: nothing,
    abort: nothing,
  }
}

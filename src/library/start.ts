import { type LaunchBase, launchOf } from '../engine/recipe/launch.js'
import type { Binding, Recipe } from '../engine/recipe/types.js'
import { textsOf } from '../engine/recipe/values.js'
import { newNonce } from '../engine/run/nonce.js'
import { startRun } from '../engine/run/run.js'
import type { Run } from '../engine/run/types.js'
import { SpawnError } from '../terminal/errors.js'
import { openTerminal } from '../terminal/open.js'
import { Secrets } from '../terminal/secrets.js'
import type { Launch, Terminal } from '../terminal/types.js'

export interface StartOptions extends Omit<LaunchBase, 'nonce'> {
  params: ReadonlyMap<string, Binding>
  attended: boolean
  /** Called before any output arrives. */
  onOpen?: (terminal: Terminal, nonce: string) => void
}

/** Runs a recipe's own program, with no host around it. Bad parameters throw; a missing program fails the run. */
export function startOwnProgram(recipe: Recipe, { params, attended, onOpen, ...base }: StartOptions): Run {
  const nonce = newNonce()
  let launch: Launch | SpawnError
  try {
    launch = launchOf(recipe, params, { ...base, nonce })
  } catch (error) {
    if (!(error instanceof SpawnError)) throw error
    launch = error
  }
  const open = () => {
    if (launch instanceof SpawnError) throw launch
    const secrets = new Secrets([...params.values()].flatMap(({ value, secret }) => (secret ? textsOf(value) : [])))
    const terminal = openTerminal(launch, { secrets })
    onOpen?.(terminal, nonce)
    return terminal
  }
  return startRun(recipe, { params, open, attached: false, attended, nonce })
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

/** Ends a paused run, and a program that the recipe kept alive. */
export async function release(run: Run): Promise<void> {
  if (run.status === 'running' || run.status === 'yielded') await run.abort()
  const { terminal, status } = run
  // What a finished program left running, such as a daemon that it installed, is meant to stay.
  if (terminal && (status === 'failed' || !terminal.exit)) await terminal.close()
}

import { randomBytes } from 'node:crypto'
import { Channel } from '../../channel/channel.js'
import { SpawnError, UsageError } from '../../terminal/errors.js'
import { Secrets } from '../../terminal/secrets.js'
import { environmentOf, launchOf } from '../recipe/launch.js'
import type { Recipe } from '../recipe/types.js'
import { runsOnlyOthers } from '../recipe/walk.js'
import type { InnerOptions, InnerRun } from './context.js'
import { failedAs } from './job.js'
import { secretsIn } from './names.js'
import { openEmptyTerminal } from './no-program.js'
import { type Outer, RecipeRun, type Setup } from './run.js'
import { type Slot, Slots } from './slots.js'
import type { Run, RunOptions } from './types.js'

/** What the run of a `run` step has from the run around it. */
interface Nesting extends Pick<InnerOptions, 'label' | 'turn' | 'onSecret'> {
  outer: Outer
  slots: Slots
  slot: Slot
}

/**
 * The one way to start a run. A program that cannot be started is a failed run; any other error rejects. The first
 * step begins on a later turn, so listeners that are added at once miss nothing.
 */
export const startRun: (recipe: Recipe, options: RunOptions) => Promise<Run> = start

async function start(recipe: Recipe, options: RunOptions, nesting?: Nesting): Promise<InnerRun> {
  const { params, attended, launcher, attached = false, nonce = newNonce() } = options
  const secrets = options.channel?.terminal.secrets ?? launcher?.secrets ?? new Secrets()
  for (const secret of secretsIn(params)) secrets.add(secret)
  const empty = !options.channel && runsOnlyOthers(recipe)
  const needLauncher = () => {
    if (launcher) return { ...launcher, nonce, secrets }
    throw new UsageError(`Recipe "${recipe.name}" starts a program, which it cannot do here.`)
  }
  let channel: Channel
  try {
    // A missing program in `requires` fails the run before anything starts.
    if (empty) environmentOf(recipe, params, needLauncher())
    const launching = {
      recipe,
      params,
      nonce,
      secrets,
      inner: nesting?.label,
      printsSecret: nesting?.outer.inherited.secret,
      turn: nesting?.turn,
    }
    const open = () => needLauncher().open(launchOf(recipe, params, needLauncher()), launching)
    const openInTurn = () => (nesting ? nesting.slots.open(nesting.slot, nesting.turn, open) : open())
    channel = options.channel ?? new Channel(empty ? openEmptyTerminal(secrets, launcher?.clock) : await openInTurn())
  } catch (error) {
    if (error instanceof SpawnError) return neverStarted(secrets.maskMessage(error.message))
    throw error
  }
  const { terminal } = channel
  if (nesting) terminal.on('input', (input) => 'secret' in input && input.secret && nesting.onSecret())

  const slots = nesting?.slots ?? new Slots()
  const startInner: Setup['startInner'] = async (inner, { params: given, label, turn, onSecret }, outer) => {
    const base = needLauncher()
    const noteSecret = () => {
      onSecret()
      nesting?.onSecret()
    }
    const run = await start(
      inner,
      { params: given, attended, launcher: attached ? base : { ...base, ...environmentOf(recipe, params, base) } },
      { outer, label, turn, onSecret: noteSecret, slots, slot: { outer: nesting?.slot } },
    )
    base.onInnerRun?.(run)
    return run
  }
  const builtIn = Object.entries({ nonce, spawned: String(!attached) })
  const names = new Map([...params, ...builtIn.map(([name, value]) => [name, { value, secret: false }] as const)])
  return new RecipeRun(recipe, { channel, params: names, attached, attended, empty, outer: nesting?.outer, startInner })
}

/** Letters and digits only, and a letter first, so that it is one word in any language. */
export const newNonce = () => `n${randomBytes(8).toString('hex')}`
export const NONCE = /n[0-9a-f]{16}/g

function neverStarted(message: string): InnerRun {
  const result = failedAs('spawn', message)
  const nothing = async () => {}
  return {
    status: 'failed',
    reason: 'spawn',
    terminal: undefined,
    step: undefined,
    stopMessage: message,
    pauseOver: AbortSignal.abort(),
    needsAnswer: false,
    secretRequest: undefined,
    failures: undefined,
    awaitingExit: false,
    capturesSoFar: () => new Map(),
    finalCaptures: () => ({ captures: {} }),
    on: () => nothing,
    wait: nothing,
    result: () => result,
    report: () => ({ result, markReported() {} }),
    resume: nothing,
    noteManualInput: nothing,
    pause: nothing,
    hold: nothing,
    goOn: nothing,
    abort: nothing,
    release: nothing,
  }
}

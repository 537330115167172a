import { launchOf } from '../engine/recipe/launch.js'
import { loadRecipe, parseRecipe } from '../engine/recipe/load.js'
import { bindParams } from '../engine/recipe/params.js'
import type { Binding, Recipe } from '../engine/recipe/types.js'
import { newNonce } from '../engine/run/nonce.js'
import { startRun } from '../engine/run/run.js'
import type { Run } from '../engine/run/types.js'
import { SpawnError, UsageError } from '../terminal/errors.js'
import type { Call } from './call.js'
import { commandTerminal } from './command-terminal.js'
import type { Escalation } from './host.js'
import { childEnvironment, prepareSession } from './open-session.js'
import { maskError, resolveSecret } from './secrets.js'
import type { Session } from './session.js'
import type { Sessions } from './sessions.js'

export interface RunArgs extends Escalation {
  recipe?: string
  source?: string
  params?: Record<string, unknown>
  secrets?: Record<string, unknown>
  workdir?: string
  job_id?: string
}

interface Begun {
  run: Run
  /** Undefined when the program could not be started, which the run reports as its failure. */
  session: Session | undefined
}

interface Loaded {
  recipe: Recipe
  params: Map<string, Binding>
  nonce: string
}

export async function beginRun(args: RunArgs, call: Call): Promise<Begun> {
  const { sessions } = call
  const loaded = await load(args, sessions)
  return args.job_id ? attach(sessions.find(args.job_id), loaded, sessions) : spawn(loaded, args, call)
}

async function load(args: RunArgs, sessions: Sessions): Promise<Loaded> {
  if (args.recipe && args.source) throw new UsageError('give recipe or source, not both')
  const search = sessions.recipeSearch()
  const recipe = args.recipe ? loadRecipe(args.recipe, search) : parseRecipe(args.source ?? '', 'source', search)
  const secrets = await Promise.all(
    Object.entries(args.secrets ?? {}).map(async ([param, name]) => [
      param,
      await resolveSecret(sessions, String(name)),
    ]),
  )
  return { recipe, params: bindParams(recipe, args.params ?? {}, Object.fromEntries(secrets)), nonce: newNonce() }
}

async function spawn({ recipe, params, nonce }: Loaded, args: RunArgs, call: Call): Promise<Begun> {
  const { sessions } = call
  const { rows, cols } = sessions.settings
  const options = { params, nonce, attached: false, attended: true }
  try {
    const base = { cwd: sessions.directory(args.workdir), env: childEnvironment(sessions), nonce, size: { rows, cols } }
    const launch = launchOf(recipe, params, base)
    const origin = { argv: launch.argv, cwd: launch.cwd }
    const open = await prepareSession({ launch, label: `recipe ${recipe.name}`, origin, escalation: args }, call)
    const session = open()
    const run = startRun(recipe, { ...options, open: () => session.terminal })
    session.follow(run, recipe, recipe.finish === 'close' ? ['failed', 'completed'] : ['failed'])
    return { run, session }
  } catch (error) {
    if (!(error instanceof SpawnError)) throw error
    await maskError(sessions, error)
    return { run: startRun(recipe, { ...options, open: () => Promise.reject(error) }), session: undefined }
  }
}

function attach(session: Session, { recipe, params, nonce }: Loaded, { names }: Sessions): Begun {
  if (session.terminal.exit) throw new UsageError(`${session.id} has ended, so no recipe can run on it`)
  // Its last prompt may still be showing, and the shell would run the recipe's answer as a command.
  if (session.commandSeemsLive && !session.command) {
    throw new UsageError(`the command in ${session.id} has ended. Read its result with ${names.write_stdin} first.`)
  }
  if (session.liveRun) {
    throw new UsageError(
      `a recipe is already ${session.liveRun.status === 'yielded' ? 'paused' : 'running'} on ${session.id}. ` +
        `Go on with it by giving job_id alone, or close the terminal with ${names.manage_session}.`,
    )
  }
  const terminal = session.command ? commandTerminal(session.terminal, session.command) : session.terminal
  const run = startRun(recipe, { params, nonce, attached: true, attended: true, open: () => terminal })
  session.follow(run, recipe, recipe.finish === 'close' ? ['completed'] : [])
  return { run, session }
}

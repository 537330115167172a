import { Channel } from '../channel/channel.js'
import { loadRecipe, parseRecipe } from '../engine/recipe/load.js'
import { bindParams } from '../engine/recipe/params.js'
import type { Binding, Recipe } from '../engine/recipe/types.js'
import { newNonce, startRun } from '../engine/run/start.js'
import type { Launcher, Run } from '../engine/run/types.js'
import { UsageError } from '../terminal/errors.js'
import type { Call } from './call.js'
import type { Escalation } from './host.js'
import { refuseWhileTaken } from './keyboard.js'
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
}

export async function beginRun(args: RunArgs, call: Call): Promise<Begun> {
  const { sessions } = call
  const loaded = await load(args, sessions)
  return args.job_id ? attach(sessions.find(args.job_id), loaded, sessions) : spawn(loaded, args, call)
}

async function load(args: RunArgs, sessions: Sessions): Promise<Loaded> {
  if (args.recipe && args.source) throw new UsageError('give recipe or source, not both')
  const search = sessions.recipeSearch()
  const recipe = args.recipe
    ? { ...loadRecipe(args.recipe, search), name: args.recipe }
    : parseRecipe(args.source ?? '', 'source', search)
  const secrets = await Promise.all(
    Object.entries(args.secrets ?? {}).map(async ([param, name]) => [
      param,
      await resolveSecret(sessions, String(name)),
    ]),
  )
  return { recipe, params: bindParams(recipe, args.params ?? {}, Object.fromEntries(secrets)) }
}

async function spawn({ recipe, params }: Loaded, args: RunArgs, call: Call): Promise<Begun> {
  const { sessions } = call
  const { rows, cols } = sessions.settings
  let session: Session | undefined
  const open: Launcher['open'] = async (launch, { nonce, secrets }) => {
    const origin = { argv: launch.argv, cwd: launch.cwd }
    try {
      const about = { name: recipe.name, params, secrets, source: args.source }
      const opening = { launch, label: `recipe ${recipe.name}`, origin, escalation: args, recipe: about }
      session = (await prepareSession(opening, call))()
      session.markers.add(nonce)
      return session.terminal
    } catch (error) {
      await maskError(sessions, error)
      throw error
    }
  }
  const launcher = {
    cwd: sessions.directory(args.workdir),
    env: childEnvironment(sessions),
    size: { rows, cols },
    open,
  }
  const run = await startRun(recipe, { params, attended: true, launcher })
  session?.follow(run, recipe, recipe.finish === 'close' ? ['failed', 'completed'] : ['failed'])
  return { run, session }
}

async function attach(session: Session, { recipe, params }: Loaded, { names }: Sessions): Promise<Begun> {
  refuseWhileTaken(session)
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
  const channel = new Channel(session.terminal, { commandEnd: session.command })
  const nonce = newNonce()
  session.markers.add(nonce)
  const run = await startRun(recipe, { params, channel, nonce, attached: true, attended: true })
  session.follow(run, recipe, recipe.finish === 'close' ? ['completed'] : [])
  return { run, session }
}

import { Channel } from '../channel/channel.js'
import { DEFAULT_SIZE } from '../engine/recipe/launch.js'
import { loadRecipe, parseRecipe } from '../engine/recipe/load.js'
import { bindParams } from '../engine/recipe/params.js'
import { runsOnlyOthers } from '../engine/recipe/walk.js'
import { newNonce, startRun } from '../engine/run/start.js'
import type { Launcher, Run } from '../engine/run/types.js'
import { UsageError } from '../terminal/errors.js'
import { Secrets } from '../terminal/secrets.js'
import type { Launch, Terminal } from '../terminal/types.js'
import type { Call } from './call.js'
import type { RecipeRequest } from './describe-request.js'
import { describeGivenParams } from './given-params.js'
import type { Escalation } from './host.js'
import { openInner } from './inner-programs.js'
import { refuseWhileTaken } from './keyboard.js'
import { childEnvironment, getApproval, openSession, prepareSession, type Request } from './open-session.js'
import { maskError, resolveSecret } from './secrets.js'
import { type Session, titleOf } from './session.js'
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

export async function beginRun(args: RunArgs, call: Call): Promise<Begun> {
  const { sessions } = call
  const loaded = await load(args, sessions)
  return args.job_id ? attach(sessions.find(args.job_id), loaded, call) : spawn(loaded, args, call)
}

async function load(args: RunArgs, sessions: Sessions): Promise<RecipeRequest> {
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

async function spawn(loaded: RecipeRequest, args: RunArgs, call: Call): Promise<Begun> {
  const { recipe, params } = loaded
  const { sessions } = call
  const cwd = sessions.directory(args.workdir)
  let session: Session | undefined
  const launcher = launcherFor(sessions, cwd, async (launch, launching) => {
    if (session)
      return openInner(launch, launching, { sessions, outer: session, confine: session.confinement?.another })
    session = (await prepareSession({ ...requestFor(loaded, args, launch), secrets: launching.secrets }, call))()
    session.markers.add(launching.nonce)
    return session.terminal
  })
  const onInnerRun = (run: Run) => session?.followInner(run)
  const options = { params, attended: true, launcher: { ...launcher, onInnerRun } }

  if (!runsOnlyOthers(recipe)) {
    const run = await startRun(recipe, options)
    session?.follow(run, recipe, recipe.finish === 'close' ? ['failed', 'completed'] : ['failed'])
    return { run, session }
  }

  // This recipe has no program of its own. A stand-in gets the approval, which then covers the programs that it runs.
  const standIn = { argv: [process.execPath], cwd, env: launcher.env, size: DEFAULT_SIZE, tty: true }
  const request = { ...requestFor(loaded, args, standIn), origin: { argv: [], cwd } }
  const approval = await getApproval(request, call)
  call.signal?.throwIfAborted()
  const nonce = newNonce()
  const run = await startRun(recipe, { ...options, nonce })
  try {
    session =
      run.terminal && openSession({ ...request, secrets: run.terminal.secrets }, approval, sessions, run.terminal)
  } catch (error) {
    await run.release()
    throw error
  }
  session?.markers.add(nonce)
  session?.follow(run, recipe, ['failed', 'completed'])
  return { run, session }
}

function requestFor(run: RecipeRequest, args: RunArgs, launch: Launch): Request {
  return { launch, label: `recipe ${titleOf(run.recipe)}`, origin: { argv: launch.argv, cwd: launch.cwd }, args, run }
}

function launcherFor(
  sessions: Sessions,
  cwd: string,
  open: (...args: Parameters<Launcher['open']>) => Promise<Terminal>,
): Launcher {
  const { rows, cols } = sessions.settings
  return {
    cwd,
    env: childEnvironment(sessions),
    size: { rows, cols },
    secrets: new Secrets([], sessions.secrets),
    // The run turns an error into a result, which the tool does not mask.
    open: (launch, launching) =>
      open(launch, launching).catch(async (error: unknown) => {
        await maskError(sessions, error)
        throw error
      }),
  }
}

async function attach(
  session: Session,
  { recipe, params }: RecipeRequest,
  { sessions, confine }: Call,
): Promise<Begun> {
  const { advice } = sessions
  refuseWhileTaken(session, sessions)
  if (session.terminal.exit) throw new UsageError(`${session.id} has ended, so no recipe can run on it`)
  // Its last prompt may still be showing, and the shell would run the recipe's answer as a command.
  if (session.commandSeemsLive && !session.command) {
    throw new UsageError(
      `the command in ${session.id} has ended. Read its result with ${advice.read(session.id)} first.`,
    )
  }
  if (session.liveRun) {
    throw new UsageError(
      `a recipe is already ${session.liveRun.status === 'yielded' ? 'paused' : 'running'} on ${session.id}. ` +
        `Go on with it by ${advice.resume(session.id)} alone, or close the terminal with ${advice.close(session.id)}.`,
    )
  }
  const channel = new Channel(session.terminal, { commandEnd: session.command })
  const nonce = newNonce()
  session.markers.add(nonce)
  // Wider access was approved for this terminal alone, so the programs of `run` steps do not get it.
  const outerRun = { sessions, outer: session, confine: confine && ((launch: Launch) => confine(launch, {}, '')) }
  const launcher = {
    ...launcherFor(sessions, session.origin.cwd, (launch, launching) => openInner(launch, launching, outerRun)),
    onInnerRun: (run: Run) => session.followInner(run),
  }
  const run = await startRun(recipe, { params, channel, launcher, nonce, attached: true, attended: true })
  const given = describeGivenParams({ recipe, params }, session.terminal.secrets)
  session.follow(run, recipe, recipe.finish === 'close' ? ['completed'] : [], given)
  return { run, session }
}

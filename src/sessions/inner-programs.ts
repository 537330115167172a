import type { Recipe } from '../engine/recipe/types.js'
import { runsOnlyOthers, walk } from '../engine/recipe/walk.js'
import type { Launching, Turn } from '../engine/run/types.js'
import type { Launch, Terminal } from '../terminal/types.js'
import type { Confinement } from './host.js'
import { openSession } from './open-session.js'
import { loadListedSecrets } from './secrets.js'
import type { Session } from './session.js'
import type { Sessions } from './sessions.js'

/** What the programs of one run share. It holds nothing of the call that began the run, which is soon over. */
export interface OuterRun {
  sessions: Sessions
  /** The session that the run belongs to. */
  outer: Session
  /** Asks nobody. Absent where no sandbox applies. */
  confine: ((launch: Launch) => Promise<Confinement>) | undefined
}

/** Starts the program of a `run` step, once there is room for it. It is no job, and is freed as soon as it ends. */
export async function openInner(launch: Launch, launching: Launching, outerRun: OuterRun): Promise<Terminal> {
  const { recipe, params, nonce, inner, printsSecret, secrets } = launching
  const turn = launching.turn as Turn
  const { sessions, outer, confine } = outerRun
  const release = await sessions.limit.queue(1 + depthBelow(recipe), turn.signal)
  if (!release) throw sessions.limitError()
  try {
    const [confinement] = await Promise.all([confine?.(launch), loadListedSecrets(sessions)])
    for (let held = turn.held(); held; held = turn.held()) await held
    turn.signal.throwIfAborted()
    const origin = { argv: launch.argv, cwd: launch.cwd }
    const options = { launch, label: `recipe ${inner}`, origin, outer, printsSecret, secrets, run: { recipe, params } }
    const session = openSession(options, confinement, sessions)
    let ends = 0
    // Output that was withheld for a secret comes after the exit, and belongs in the page's history too.
    const noteEnd = () => ++ends === 2 && freeWhenLeft(session, outerRun)
    session.terminal.shown.on('end', noteEnd)
    session.terminal.on('exit', () => {
      release()
      noteEnd()
    })
    for (const { markers } of [session, outer]) markers.add(nonce)
    return session.terminal
  } catch (error) {
    release()
    throw error
  }
}

/** While the run is paused at a program, the caller can still read how it ended. */
function freeWhenLeft(session: Session, { outer, sessions }: OuterRun): void {
  if (outer.front !== session) return sessions.free(session)
  const stop = outer.on('change', () => {
    if (outer.front === session) return
    stop()
    sessions.free(session)
  })
}

/** The longest chain of programs below a recipe's own, in which each runs the next. */
function depthBelow(recipe: Recipe): number {
  const steps = walk(recipe).map(({ step }) => step)
  const called = [...recipe.use, ...steps.flatMap(({ call }) => call ?? [])].map((each) => depthBelow(each.recipe))
  const run = steps.flatMap(({ run }) => (run ? Number(!runsOnlyOthers(run.recipe)) + depthBelow(run.recipe) : []))
  return Math.max(0, ...called, ...run)
}

import { tmpdir } from 'node:os'
import type { RunResult } from '../engine/run/types.js'
import { SpillFile } from '../sessions/output-log/spill.js'
import type { RunReader } from '../sessions/run-reader.js'
import type { Session } from '../sessions/session.js'
import type { Sessions } from '../sessions/sessions.js'
import type { Settings } from '../sessions/settings.js'
import { pointToAskUser } from './ask-user.js'
import type { RecipeResult } from './results/run.js'
import { joinLines } from './results/text.js'
import { trimRun } from './results/trim.js'

/** Tells the caller where a run stands, and what it has done since the last result. */
export function readRun(session: Session, runReader: RunReader, sessions: Sessions, maxTokens?: number): RecipeResult {
  const { terminal, front } = session
  const { settings, names } = sessions
  const { result, knownCaptures, repeated, justEnded } = runReader.read()
  // As on the run's own terminal, the result has said what matters in the output.
  if (front !== session) front.reader.log.skip()
  const trimmed = trimRun(forReader(result, session), settings, maxTokens)
  const truncated = trimmed.captures !== result.captures || undefined
  const spillPath = truncated && saveWhole(result.captures, session, settings)
  const mentionDraft = justEnded && session.journal.canRepair
  const open = runReader.status !== undefined || !terminal.exit
  if (open || mentionDraft || truncated) sessions.identify(session)
  const stuck = result.status === 'failed' || result.status === 'yielded'
  const hints = [
    result.status === 'yielded' && result.reason !== 'asked' && !front.printsSecret && pointToAskUser(front, sessions),
    stuck &&
      !result.hint?.includes('sandbox_permissions') &&
      front.confinement?.explain(joinLines(result.message, result.output), terminal.exit),
    // A program that a run has left open is at its prompt, which is no news.
    ...session.reader.catchUp(result.status !== 'running'),
    ...(front === session ? [] : front.reader.catchUp(true)),
    mentionDraft &&
      `This run needed help: ${names.draft_recipe} with job_id ${session.id} gives the recipe with the missing case added.`,
  ]
  const hint = [trimmed.hint, ...hints].filter(Boolean).join(' ')
  if (!session.id) sessions.free(session)
  return {
    ...trimmed,
    recipe: runReader.recipe,
    ...(hint && { hint }),
    awaiting_exit: runReader.run.awaitingExit || undefined,
    progress: runReader.status && runReader.progress,
    truncated,
    spill_path: spillPath,
    known_captures: knownCaptures.length > 0 ? knownCaptures : undefined,
    repeated: repeated || undefined,
    job_id: open ? session.id : undefined,
    tty: (front.terminal.tty || !front.hasProgram) && undefined,
    sandbox: session.sandbox,
  }
}

/** Adds the screen of a run that goes on, and takes out the recipe's markers. */
function forReader(result: RunResult, session: Session): RunResult {
  const { markers, terminal } = session
  const { output, message, prompt, hint, awaited } = result
  const showsScreen = result.status === 'running' && terminal.tty && !terminal.exit
  const screen = showsScreen
    ? session.screen()
    : result.screen && markers.hideOnScreen(result.screen, session.front.terminal.size.cols)
  return {
    ...result,
    output: markers.hide(output),
    ...(screen !== undefined && { screen }),
    ...(message && { message: markers.hide(message) }),
    ...(prompt && { prompt: markers.hide(prompt) }),
    ...(hint && { hint: markers.rename(hint) }),
    ...(awaited && { awaited: awaited.map((pattern) => markers.rename(pattern)) }),
  }
}

/** Returns the path of a JSON file that lasts as long as the session, if there was room for it. */
function saveWhole(value: object, session: Session, settings: Settings): string | undefined {
  const file = new SpillFile(settings.spillDir ?? tmpdir(), settings.maxSpillBytes)
  const whole = Buffer.from(JSON.stringify(value, undefined, 1))
  if (file.append(whole) < whole.length) return void file.remove()
  session.on('dispose', () => file.remove())
  return file.path
}

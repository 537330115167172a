import { tmpdir } from 'node:os'
import { isDeepStrictEqual } from 'node:util'
import type { RunResult } from '../engine/run/types.js'
import type { Call } from '../sessions/call.js'
import { NewSecrets } from '../sessions/output-log/new-secrets.js'
import { SpillFile } from '../sessions/output-log/spill.js'
import type { RunCursor, RunReader } from '../sessions/run-reader.js'
import type { Session } from '../sessions/session.js'
import type { Settings } from '../sessions/settings.js'
import { pointToAskUser } from './ask-user.js'
import { whenDelivered } from './deliver.js'
import { pageOfFile } from './file-page.js'
import { pointToReplacing } from './point-to-answers.js'
import { readFullScreen } from './read-screen.js'
import type { RecipeResult } from './results/run.js'
import { joinLines } from './results/text.js'
import { limitsOf, pageBytes, trimRun } from './results/trim.js'

/** Tells the caller where a run stands, and what it has done since the last result. */
export function readRun(session: Session, runReader: RunReader, call: Call, maxTokens?: number): RecipeResult {
  const { terminal, front } = session
  const { sessions } = call
  const { settings, advice } = sessions
  const { seen } = runReader
  const now = runReader.cursor()
  const { result } = now
  const stopped = result.status !== 'running'
  // While a run goes on, its output stays unread. At a pause or at the end, the result takes its place.
  const output = stopped && runReader.coversOutput && !seen.ended ? session.reader.log.end : undefined
  const { question, file } = pageOfFile(front, result.question, { settings, maxBytes: pageBytes(settings, maxTokens) })
  // The screen of a program that a completed run has left open is not worth showing.
  const full = result.screen || !stopped ? readScreenOfRun(session, result, settings) : undefined
  const cursor = {
    ...session.cursor(),
    output,
    file,
    paging: !output && session.reader.seen.paging === true,
    screen: front === session ? full?.rows : undefined,
    waiting: stopped,
  }
  const inner =
    front === session
      ? undefined
      : { ...front.cursor(), file, output: front.reader.log.end, screen: full?.rows, waiting: true }
  const trimmed = trimRun(forReader(result, session), settings, maxTokens)
  const truncated = trimmed.captures !== result.captures || undefined
  const spillPath = truncated && saveWhole(result.captures, session, settings)
  const mentionDraft = now.ended && !seen.ended && session.journal.canRepair
  const open = !now.ended || !terminal.exit
  if (open || mentionDraft || truncated) sessions.identify(session)
  const stuck = result.status === 'failed' || result.status === 'yielded'
  const hints = [
    result.status === 'yielded' && result.reason !== 'asked' && !front.printsSecret && pointToAskUser(front, sessions),
    result.status === 'yielded' && result.reason === 'unexpected_prompt' && pointToReplacing(front, advice),
    stuck &&
      !result.hint?.includes('sandbox_permissions') &&
      front.confinement?.explain(joinLines(result.message, result.output), terminal.exit),
    ...new Set([...cursor.news, ...(inner?.news ?? [])]),
    mentionDraft && `This run needed help: ${advice.draft(session.id)} gives the recipe with the missing case added.`,
  ]
  const hint = [trimmed.hint, ...hints].filter(Boolean).join(' ')
  const reading: RecipeResult = {
    ...trimmed,
    ...full?.fields,
    ...(question && { question }),
    recipe: runReader.recipe,
    ...(hint && { hint }),
    awaiting_exit: runReader.run.awaitingExit || undefined,
    progress: now.ended ? undefined : runReader.progress,
    failures: result.status === 'completed' ? runReader.run.failures : undefined,
    truncated,
    spill_path: spillPath,
    known_captures: knownCaptures(result, seen),
    repeated:
      (result.reason === 'asked' && seen.answer !== undefined && result.message === seen.result?.message) || undefined,
    job_id: open ? session.id : undefined,
    tty: (front.terminal.tty || !front.hasProgram) && undefined,
    sandbox: session.sandbox,
  }
  whenDelivered(session, call, () => {
    now.markReported()
    runReader.seen = now
    session.reader.markSeen(cursor)
    if (inner) front.reader.markSeen(inner)
  })
  return reading
}

/** The captures that the caller already has, from the last result or as its own answer. */
function knownCaptures({ captures }: RunResult, seen: RunCursor): string[] | undefined {
  const known = Object.keys(captures).filter((name) =>
    [seen.result?.captures[name], seen.answer].some((value) => isDeepStrictEqual(value, captures[name])),
  )
  return known.length > 0 && !seen.ended ? known : undefined
}

function readScreenOfRun({ front }: Session, { status, question }: RunResult, settings: Settings) {
  if (front.printsSecret) return undefined
  const maxBytes = Math.floor(limitsOf(settings).screen / 2)
  return readFullScreen(front, { maxBytes, question: status === 'completed' ? undefined : question })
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
  const newSecrets = new NewSecrets(session.terminal.secrets, (fresh) => file.rewrite(fresh.stream()))
  session.on('dispose', () => {
    newSecrets.stop()
    file.remove()
  })
  return file.path
}

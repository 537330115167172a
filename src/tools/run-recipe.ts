import type { Run } from '../engine/run/types.js'
import { beginRun, type RunArgs } from '../sessions/begin-run.js'
import type { Call } from '../sessions/call.js'
import { refuseWhileTaken } from '../sessions/keyboard.js'
import type { RunReader } from '../sessions/run-reader.js'
import type { Session } from '../sessions/session.js'
import { longWaitMs } from '../sessions/settings.js'
import { UsageError } from '../terminal/errors.js'
import { refuseArguments } from './check-arguments.js'
import { readRun } from './read-run.js'
import { RECIPE_RESULT, type RecipeResult } from './results/run.js'
import { describeProgress, renderRun } from './results/run-text.js'
import { ESCALATION_ARGUMENTS, TEXT, text, WAIT_ARGUMENTS, WORKDIR } from './schemas.js'
import { orStopped } from './stopped.js'
import type { Tool } from './types.js'
import { waitForRun, waitsForPerson } from './wait-for-run.js'

interface Args extends RunArgs {
  yield_time_ms?: number
  max_output_tokens?: number
  answer?: string
  goto?: string
}

export const runRecipe: Tool<Args, RecipeResult> = {
  name: 'run_recipe',
  description:
    'Drive a program with a YAML recipe (see list_recipes): give recipe or source, and job_id to run it on a live ' +
    'terminal. job_id without them resumes a yielded run, or waits for a running one.',
  inputSchema: {
    type: 'object',
    properties: {
      recipe: text('Name, project/NAME or a .yaml path.'),
      source: text(
        'Inline YAML, such as {spawn: [./setup], steps: [{expect: "Name:", send: Ann}, ' +
          "{expect: {regex: 'id (?<id>\\d+)\\n'}}]}",
      ),
      params: { type: 'object' },
      secrets: { type: 'object', description: 'Parameter to the name of a configured secret.' },
      workdir: WORKDIR,
      job_id: TEXT,
      answer: text("To the recipe's question, or the program's."),
      goto: text('Resume at this step id.'),
      ...WAIT_ARGUMENTS,
      ...ESCALATION_ARGUMENTS,
    },
  },
  outputSchema: RECIPE_RESULT,
  annotations: { title: 'Run a recipe', readOnlyHint: false, destructiveHint: true, openWorldHint: true },
  render: renderRun,
  execute: (args, call) => (args.recipe || args.source ? start(args, call) : resume(args, call)),
}

async function start(args: Args, call: Call): Promise<RecipeResult> {
  refuseArguments(args, ['answer', 'goto'], 'resumes a paused run: give it with job_id, and without recipe or source')
  const fixed = ['workdir', 'sandbox_permissions', 'justification'] as const
  if (args.job_id) refuseArguments(args, fixed, 'is fixed when a program starts; leave out job_id to start another')
  const { run, session } = await beginRun(args, call)
  if (!session?.runReader) {
    await run.wait()
    return run.result()
  }
  const { runReader } = session
  try {
    return await session.reader.attend(() => collect(session, runReader, args, call))
  } catch (error) {
    throw orStopped(error, call.signal, await endRun(session, runReader, call))
  }
}

async function resume(args: Args, call: Call): Promise<RecipeResult> {
  if (!args.job_id) throw new UsageError('give recipe or source to start a run, or job_id to resume one')
  const atStart = ['params', 'secrets', 'workdir', 'sandbox_permissions', 'justification'] as const
  refuseArguments(args, atStart, 'is for the start of a run: give it with recipe or source')
  const session = call.sessions.find(args.job_id)
  const { runReader } = session
  if (!runReader) throw new UsageError(`no recipe has run on ${session.id}; give recipe or source to start one there`)
  const resumption = { answer: args.answer, goto: args.goto || undefined }
  const steers = resumption.answer !== undefined || resumption.goto !== undefined
  if (steers) refuseWhileTaken(session.front, call.sessions)
  if (runReader.atSeenPause && (steers || !waitsForPerson(session))) {
    runReader.resume(resumption)
    session.reader.emit('seen')
  } else if (steers) {
    const why = runReader.missedEndOfPause
      ? 'That pause had ended by itself'
      : 'The run was not at a pause that you had seen'
    session.reader.remark(`${why}, so answer and goto were not used.`)
  }
  try {
    return await session.reader.attend(() =>
      runReader.attend(call.signal, () => collect(session, runReader, args, call)),
    )
  } catch (error) {
    const { signal, sessions } = call
    if (!signal?.aborted || !(sessions.host.abortMeansStop || session.liveRun)) throw error
    const held = `The run is held, and types nothing until the next ${sessions.advice.resume(session.id)}.`
    throw orStopped(error, signal, sessions.host.abortMeansStop ? await endRun(session, runReader, call) : held)
  }
}

/** Ends the run of an aborted call, and with it a program that the run started. Says what is left. */
async function endRun(session: Session, runReader: RunReader, { sessions }: Call): Promise<string> {
  const wasLive = session.liveRun !== undefined
  session.reader.noteStop()
  await runReader.abort('The call was stopped.')
  if (!session.id) {
    await session.kill()
    sessions.free(session)
  }
  const ended = session.hasProgram ? 'Its program has ended.' : 'Its programs have ended.'
  const program = session.terminal.exit ? ended : `${session.id} (${session.label}) still runs.`
  return `Recipe ${runReader.recipe} ${wasLive ? 'was ended' : 'had ended already'}. ${program}`
}

async function collect(session: Session, runReader: RunReader, args: Args, call: Call): Promise<RecipeResult> {
  const { sessions, signal } = call
  const { run } = runReader
  const timeoutMs = args.yield_time_ms ?? longWaitMs(sessions.settings)
  const stopProgress = reportProgress(run, call)
  const user = await waitForRun(session, run, call, timeoutMs, args.yield_time_ms).finally(stopProgress)
  signal?.throwIfAborted()
  // The result says whether the program lives on, so one that the run is closing has to be gone first.
  if (!session.terminal.exit && runReader.closesOn.includes(run.status)) await session.terminal.close()
  return { ...readRun(session, runReader, call, args.max_output_tokens), user }
}

function reportProgress(run: Run, { progress }: Call): (() => void) | undefined {
  if (!progress) return undefined
  const stops = [
    run.on('step', ({ id, line }) => progress(`step ${id} (line ${line})`)),
    run.on('progress', (counts) => progress(describeProgress(counts))),
  ]
  return () => {
    for (const stop of stops) stop()
  }
}

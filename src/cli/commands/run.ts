import { appendFileSync } from 'node:fs'
import { parseArgs } from 'node:util'
import type { Recording } from '../../engine/cast/record-cast.js'
import { loadRecipe } from '../../engine/recipe/load.js'
import { bindParams } from '../../engine/recipe/params.js'
import { untilStopped } from '../../engine/run/start.js'
import type { Run, RunResult } from '../../engine/run/types.js'
import { release, startOwnProgram } from '../../library/start.js'
import { messageOf, UsageError } from '../../terminal/errors.js'
import { parseAssignments, resolveSecrets, soleRecipe } from '../assignments.js'
import { EXIT_CODES } from '../exit-codes.js'
import type { Attendance } from '../hand-over.js'
import { watchInterruptions } from '../interruption.js'
import { describeResult, describeValue } from '../report.js'
import { View } from '../view.js'

const OPTIONS = {
  secret: { type: 'string', multiple: true },
  json: { type: 'boolean' },
  quiet: { type: 'boolean' },
  cast: { type: 'string' },
} as const

export async function run(args: string[]): Promise<number> {
  const { values: flags, positionals } = parseArgs({ args, options: OPTIONS, allowPositionals: true })
  const recipe = loadRecipe(soleRecipe('run', positionals.slice(0, 1)))
  const { secrets, env } = resolveSecrets(flags.secret)
  const params = bindParams(recipe, parseAssignments(recipe, positionals.slice(1)), secrets)
  const file = flags.cast
  const recordCast = file === undefined ? undefined : await prepareCast(file)

  const view = new View(recipe, flags)
  const interruption = watchInterruptions()
  let cast: Recording | undefined
  let started: Run | undefined
  let result: RunResult
  try {
    started = await startOwnProgram(recipe, {
      params,
      cwd: process.cwd(),
      env,
      size: view.size,
      attended: view.attended,
      onOpen(terminal, nonce) {
        view.open(terminal)
        if (file !== undefined) cast = recordCast?.(terminal, { file, nonce, params })
      },
    })
    result = await follow({
      run: started,
      recipe,
      view,
      signal: interruption.signal,
      onResume: (resumption) => cast?.noteResume(resumption),
    })
  } finally {
    view.close()
    if (started) await release(started)
    interruption.end()
  }

  if (flags.json) console.log(JSON.stringify(result))
  else for (const text of Object.entries(result.captures).flatMap((each) => describeValue(...each))) console.log(text)
  const nothingToTell = flags.json || (flags.quiet && result.status === 'completed' && !result.hint)
  if (!nothingToTell) console.error(describeResult(result, recipe, view.showsOutput && !result.screen))
  try {
    cast?.close(result.status)
  } catch (error) {
    // Not a usage error: the program has run, and standard output already has its result.
    console.error(`dsh-expect: ${messageOf(error)}`)
    return EXIT_CODES.failed
  }
  return EXIT_CODES[result.status === 'running' ? 'failed' : result.status]
}

/** A file that cannot be written is refused before the program starts. */
async function prepareCast(file: string) {
  try {
    appendFileSync(file, '', { mode: 0o600 })
  } catch (error) {
    throw new UsageError(`Cannot write the recording: ${messageOf(error)}`)
  }
  return (await import('../../engine/cast/record-cast.js')).recordCast
}

/** Follows a run until it is over, or paused with nobody to resume it. */
async function follow(following: Omit<Attendance, 'terminal'>): Promise<RunResult> {
  const { run, recipe, view, signal } = following
  if (run.step) view.showStep(run.step)
  run.on('step', (step) => view.showStep(step))
  run.on('say', (message) => view.tell(message))
  signal.addEventListener('abort', () => run.abort(signal.reason))
  for (;;) {
    await untilStopped(run)
    const result = run.result()
    const { terminal } = run
    if (!view.attended || !terminal || signal.aborted || result.status === 'failed') return result
    if (result.status === 'completed' && terminal.exit) return result

    const { attendKeptProgram, attendPause } = await import('../hand-over.js')
    const attendance = { ...following, terminal }
    if (result.status === 'completed') {
      if (recipe.finish === 'keep') await attendKeptProgram(attendance)
      return result
    }
    if (!(await attendPause(result, attendance)) && !signal.aborted) return result
  }
}

import { parseArgs } from 'node:util'
import type { Recording } from '../../engine/cast/record-cast.js'
import { compact } from '../../engine/recipe/fields.js'
import { bindParams } from '../../engine/recipe/params.js'
import type { Recipe } from '../../engine/recipe/types.js'
import { runsOthers } from '../../engine/recipe/walk.js'
import { hidingSecrets } from '../../engine/recipe/wording.js'
import { followRun, type PauseHandler } from '../../engine/run/follow.js'
import type { Run, RunResult } from '../../engine/run/types.js'
import { prepareRecording } from '../../library/recording.js'
import { startOwnProgram } from '../../library/start.js'
import { messageOf, UsageError } from '../../terminal/errors.js'
import { Secrets } from '../../terminal/secrets.js'
import { parseAssignments, resolveSecrets, soleRecipe } from '../assignments.js'
import { assertCapture, entriesOf } from '../captures.js'
import { escapeKeyNamed } from '../escape-key.js'
import { EXIT_CODES } from '../exit-codes.js'
import { givenRecipe } from '../given-recipe.js'
import type { HandOverOptions } from '../hand-over.js'
import { watchInterruptions } from '../interruption.js'
import { countFailures, describeResult, describeValue } from '../report.js'
import { View } from '../view.js'

const OPTIONS = {
  secret: { type: 'string', multiple: true },
  json: { type: 'boolean' },
  quiet: { type: 'boolean' },
  cast: { type: 'string' },
  file: { type: 'string', multiple: true },
  capture: { type: 'string' },
  escape: { type: 'string' },
} as const

export async function run(args: string[]): Promise<number> {
  const { values: flags, positionals } = parseArgs({ args, options: OPTIONS, allowPositionals: true })
  const { secrets, env } = resolveSecrets(flags.secret)
  const hidden = new Secrets(Object.values(secrets))
  const { recipe } = await givenRecipe(soleRecipe('run', positionals.slice(0, 1)), flags.file, hidden)
  const { capture } = flags
  if (capture !== undefined) assertCapture(recipe, capture)
  if (capture !== undefined && flags.json) throw new UsageError('Give --json or --capture, not both.')
  const escapeKey = escapeKeyNamed(flags.escape)
  const fromFiles = flags.file && (await (await import('../files.js')).readFileOptions(recipe, flags.file))
  const given = hidingSecrets(hidden, () => parseAssignments(recipe, positionals.slice(1), fromFiles))
  const params = bindParams(recipe, given, secrets)
  const record = flags.cast === undefined ? undefined : await prepareRecording(flags.cast, recipe, params)

  const view = new View(recipe, { resultOnly: flags.json === true || capture !== undefined, quiet: flags.quiet })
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
        cast = record?.(terminal, nonce)
      },
    })
    cast?.follow(started)
    result = await follow({ run: started, recipe, view, signal: interruption.signal, escapeKey })
  } finally {
    view.close()
    await started?.release()
    interruption.end()
  }

  const printed = printResult(result, flags)
  const remarkable = result.status !== 'completed' || result.hint || (capture && isPartial(result, recipe, capture))
  // The programs of `run` steps are not shown as they go.
  const seen = view.showsOutput && !result.screen && !runsOthers(recipe)
  if (!flags.json && (remarkable || !(flags.quiet || capture))) console.error(describeResult(result, recipe, seen))
  try {
    cast?.close(result.status)
  } catch (error) {
    // Not a usage error: the program has run, and standard output already has its result.
    console.error(`dsh-expect: ${messageOf(error)}`)
    return EXIT_CODES.failed
  }
  if (result.status === 'completed' && !printed) {
    console.error(`dsh-expect: The run completed without capturing "${capture}".`)
    return EXIT_CODES.failed
  }
  return EXIT_CODES[result.status === 'running' ? 'failed' : result.status]
}

/** Whether a script that reads only this capture would miss something. */
function isPartial(result: RunResult, recipe: Recipe, capture: string): boolean {
  return result.masked?.includes(capture) === true || countFailures(result, recipe) !== undefined
}

/** False when the one capture that was asked for is not set. */
function printResult(result: RunResult, { json, capture }: { json?: boolean; capture?: string }): boolean {
  const captures = Object.entries(result.captures).filter(([name]) => capture === undefined || name === capture)
  const lines = json
    ? [JSON.stringify(result)]
    : captures.flatMap(([name, value]) => (capture === undefined ? describeValue(name, value) : entriesOf(value)))
  for (const line of lines) console.log(line)
  return capture === undefined || captures.length > 0
}

/** Follows a run, and hands its pauses and the program that it keeps to the person, if there is one. */
async function follow(options: HandOverOptions): Promise<RunResult> {
  const { run, recipe, view, signal } = options
  const load = () => import('../hand-over.js')
  const onPause: PauseHandler = async (pause, over) => (await load()).handOverPause(pause, over, options)
  view.follow(run)
  const result = await followRun(run, signal, view.attended ? onPause : undefined)
  const { terminal } = run
  if (result.status !== 'completed' || recipe.finish !== 'keep' || !terminal) return result
  if (view.attended && !terminal.exit) await (await load()).handOverProgram(terminal, options)
  return { ...result, ...(recipe.spawn && compact({ exit_code: terminal.exit?.code, signal: terminal.exit?.signal })) }
}
